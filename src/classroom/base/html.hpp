#pragma once

#include <string>
#include <string_view>

#include "mastermind/base/message.hpp"

namespace mastermind::classroom {

/// Escapes text for use in an HTML element or a quoted attribute.
std::string as_html(std::string_view text);

/// `element("p.note", html)` is `<p class="note">…</p>`.
std::string element(std::string_view selector, const std::string& html);

/// A whole HTML document. `title` and `body` must already be escaped.
std::string html_page(const std::string& title, std::string_view style, const std::string& body, Language language);

}  // namespace mastermind::classroom
