#include "tests/proof/fuzz/mutations.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <vector>

namespace gclab::fuzz {
namespace {

using Pieces = std::vector<std::string_view>;

/// The longest runs of characters that `belongs` accepts.
Pieces runsIn(std::string_view text, bool (*belongs)(unsigned char)) {
    Pieces runs;
    for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), belongs)) != text.end();) {
        const auto* end = std::find_if_not(at, text.end(), belongs);
        runs.emplace_back(at, end);
        at = end;
    }
    return runs;
}

bool isInWord(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_';
}

bool isInOperand(unsigned char byte) {
    return isInWord(byte) || std::string_view{".+-*&|!? "}.find(static_cast<char>(byte)) != std::string::npos;
}

bool isInLine(unsigned char byte) {
    return byte != '\n';
}

bool isInNumber(unsigned char byte) {
    return std::isdigit(byte) != 0;
}

}  // namespace

std::string transplanted(std::string_view text, std::minstd_rand& random) {
    const std::vector kinds{isInWord, isInWord, isInOperand, isInLine};
    const Pieces pieces = runsIn(text, kinds[random() % kinds.size()]);
    if (pieces.empty())
        return std::string{text};
    const std::string_view target = pieces[random() % pieces.size()];
    return std::string{text}.replace(target.data() - text.data(), target.size(),
                                     pieces[random() % pieces.size()]);
}

std::string withExtremeNumber(std::string_view text, std::minstd_rand& random) {
    constexpr std::array extremes{"0",
                                  "1",
                                  "16",
                                  "64",
                                  "256",
                                  "65536",
                                  "9000000",
                                  "9223372",
                                  "2147483648",
                                  "4294967295",
                                  "9223372036",
                                  "17592186044416",
                                  "9223372036854775807",
                                  "18446744073709551615",
                                  "99999999999999999999",
                                  "-1"};
    const Pieces numbers = runsIn(text, isInNumber);
    if (numbers.empty())
        return std::string{text};
    const std::string_view target = numbers[random() % numbers.size()];
    return std::string{text}.replace(target.data() - text.data(), target.size(),
                                     extremes[random() % extremes.size()]);
}

}  // namespace gclab::fuzz
