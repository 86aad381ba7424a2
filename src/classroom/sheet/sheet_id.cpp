#include "classroom/sheet/sheet_id.hpp"

#include "mastermind/base/number.hpp"

namespace mastermind::classroom {

std::string to_text(const SheetId& id) { return (id.count ? std::to_string(*id.count) + '-' : "") + to_text(id.first); }

SheetId read_sheet_id(std::string_view typed) {
  const std::string text = bare_id(typed);
  const std::size_t dash = text.find('-');
  const std::optional<int> count = number_from_text<int>(text.substr(0, dash));
  if (!count || dash == std::string::npos) return {read_game_id(typed)};
  return {read_game_id(text.substr(dash + 1)), count};
}

}  // namespace mastermind::classroom
