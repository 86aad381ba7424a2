#include <vector>

#include "fuzzing.hpp"
#include "mastermind/text/read_code.hpp"
#include "mastermind/text/read_palette.hpp"
#include "mastermind/text/spellings.hpp"

/// The input holds the rules, an optional line with a palette, a byte that chooses the reader, and then a code.
void mastermind::fuzz(std::string_view input) {
  Rules rules = take_rules(input);
  if (const auto line_end = input.find('\n'); line_end != std::string_view::npos) {
    rules.palette = read_palette(input.substr(0, line_end));
    validate(rules);
    input.remove_prefix(line_end + 1);
  }
  const Code code =
      take_choice(input, 2) == 0 ? read_code(rules, input, Role::guess) : read_hidden_secret(rules, input);
  expect(is_legal(rules, code, Role::guess));

  const std::vector<std::string> forms = short_forms(rules.palette);
  std::string shortened;
  for (const Color color : code) shortened += forms[color] + ' ';
  expect_no_refusal([&] { expect(read_code(rules, shortened, Role::guess) == code); });
}
