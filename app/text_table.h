#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gclab::app {

using TextRow = std::vector<std::string>;

/// In columns. The last cell of a row that is shorter than the header runs on across the others.
std::string aligned(const std::vector<TextRow>& rows);

/// One indented line, with its label in a column of its own.
std::string labelled(std::string_view label, const std::string& text);

}  // namespace gclab::app
