#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

namespace gclab::fuzz {

/// Puts one word, operand or line of the text in another's place. Unlike a changed byte, that often still
/// parses, and so reaches what lies behind the parser.
std::string transplanted(std::string_view text, std::minstd_rand& random);

/// Puts a number at the edge of some range in the place of one of the text's.
std::string withExtremeNumber(std::string_view text, std::minstd_rand& random);

}  // namespace gclab::fuzz
