#include "base/text.h"

#include "base/suggestion.h"
#include "support/check.h"

#include <string.h>

static void numbers_read_as_people_write_them(void **state) {
    (void)state;
    assert_string_equal(text_count(999).text, "999");
    assert_string_equal(text_count(UINT64_MAX).text, "18,446,744,073,709,551,615");
    assert_string_equal(text_plural(1, "ply", "plies").text, "1 ply");
    assert_string_equal(text_plural(0, "ply", "plies").text, "0 plies");
    assert_string_equal(text_bytes(999600).text, "1.0 MB");
    assert_string_equal(text_bytes(123456).text, "123 kB");
}

static void only_a_whole_number_in_range_is_read(void **state) {
    (void)state;
    static const char *const wrong[] = {"", "1x", "1.0", "-1", "10", "99999999999999999999"};
    int64_t number = 0;
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_refused(text_to_integer(wrong[i], "n", 0, 9, &number, &error), "from 0 to 9");
    assert_ok(text_to_integer("9", "n", 0, 9, &number, &error));
    assert_int_equal(number, 9);
}

static Suggestion suggested(const char *typed) {
    Suggestion suggestion = {.typed = typed};
    suggestion_offer(&suggestion, "points");
    suggestion_offer(&suggestion, "positions");
    suggestion_offer(&suggestion, "moves");
    return suggestion;
}

static void only_a_close_name_is_suggested(void **state) {
    (void)state;
    char endless[5000] = "";
    memset(endless, 'p', sizeof endless - 1);
    assert_string_equal(suggested("postions").hint, "; did you mean 'positions'?");
    assert_string_equal(suggested("MVOES").hint, "; did you mean 'moves'?");
    assert_string_equal(suggested("giraffe").hint, "");
    assert_string_equal(suggested("").hint, "");
    assert_string_equal(suggested(endless).hint, "");
}

static void a_message_is_one_line_of_utf8(void **state) {
    (void)state;
    /* An escape, a C1 control, a surrogate, an overlong slash and a character cut short. */
    static const char *const typed[] = {"\033", "\xC2\x9B", "\xED\xA0\x80", "\xE0\x80\xAF",
                                        "\xE6\xA3"};
    Error error = {0};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        refuse(&error, "%s", typed[i]);
        assert_int_equal(strspn(error.message, "?"), strlen(typed[i]));
    }
    refuse(&error, "caf\xC3\xA9\n");
    fail_at(&error, "line %d", 2);
    assert_string_equal(error.message, "line 2: caf\xC3\xA9?");
    assert_int_equal(error.fault, FAULT_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_as_people_write_them),
        cmocka_unit_test(only_a_whole_number_in_range_is_read),
        cmocka_unit_test(only_a_close_name_is_suggested),
        cmocka_unit_test(a_message_is_one_line_of_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
