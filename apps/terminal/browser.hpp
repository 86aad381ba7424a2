#pragma once

#include <string>

namespace mastermind::cli {

/// Opens `page`, an absolute path, with each command of $BROWSER in turn, then with xdg-open if there is a desktop.
/// Returns whether one of them succeeded.
/// In $BROWSER, commands are separated by colons, and their words are quoted as in a shell, though no shell is started.
/// `%s` stands for the page, which otherwise comes last, and `%%` for a percent sign.
bool open_in_browser(const std::string& page);

}  // namespace mastermind::cli
