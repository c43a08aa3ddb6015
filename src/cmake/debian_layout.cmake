# CPack runs this on the staged files: Debian keeps three of them otherwise than a local install.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/morris/LICENSE ${share}/doc/morris/copyright)
execute_process(COMMAND gzip -9n ${share}/man/man1/morris.1 COMMAND_ERROR_IS_FATAL ANY)
