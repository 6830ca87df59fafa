#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/program.h"

namespace gclab::language {

/// These make a whole program of some statements, members or types, which start a line of their own.
std::string inMain(std::string_view statements);
std::string inClass(std::string_view members);
std::string inFile(std::string_view types);

std::vector<SourceFile> librarySources();
/// As the file "test.cs".
std::unique_ptr<Program> compile(std::string source);
/// Each as "line:column: message".
std::vector<std::string> mistakesIn(std::string source);
/// The whole text of the error, or nothing.
std::string reportFor(std::string source);

void expectAccepted(const std::string& source);
/// The source has exactly one mistake, at the place that a `§` marks.
void expectMistake(std::string source, std::string_view message);
void expectRefusal(std::string source, std::string_view feature);

std::string repeated(std::string_view text, std::size_t times);

}  // namespace gclab::language
