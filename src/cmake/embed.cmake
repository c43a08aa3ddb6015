# Writes FILES, which are paths under ROOT, into OUTPUT as the table of base/embedded.h.
set(arrays "")
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${ROOT}/${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(MAKE_C_IDENTIFIER ${path} array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND entries "{\"${path}\", (const char *)${array}, sizeof ${array} - 1},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/embedded.h\"\n${arrays}"
     "const Embedded embedded_files[] = {\n${entries}{0}};\n")
