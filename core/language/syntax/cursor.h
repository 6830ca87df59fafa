#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/language/reporter.h"
#include "core/language/unicode.h"

namespace gclab::language::syntax {

/// The lexer's place in a file.
class Cursor {
public:
    Cursor(std::uint32_t file, Reporter& reporter)
        : Cursor(file, reporter.sources().files().at(file).text, reporter) {}
    Cursor(std::uint32_t file, std::string_view text, Reporter& reporter)
        : file_(file), text_(text), reporter_(reporter) {}

    Reporter& reporter() const { return reporter_; }
    std::size_t offset() const { return offset_; }
    std::string_view rest() const { return text_.substr(offset_); }
    bool atEnd() const { return offset_ == text_.size(); }
    bool atLineEnd() const { return atEnd() || peek() == '\n'; }
    /// Zero past the end.
    char peek(std::size_t ahead = 0) const {
        return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : '\0';
    }
    Character character() const {
        const auto byte = static_cast<unsigned char>(peek());
        return byte < 0x80 ? Character{byte, 1} : firstCharacter(rest());
    }

    void skip(std::size_t bytes) { offset_ += std::min(bytes, text_.size() - offset_); }
    void skipLine() { skip(rest().find('\n')); }
    bool accept(std::string_view text) {
        if (peek() != text.front() || !rest().starts_with(text))
            return false;
        skip(text.size());
        return true;
    }
    char32_t take() {
        const Character next = character();
        skip(next.length);
        return next.code;
    }
    template <typename Predicate>
    std::string_view takeWhile(Predicate belongs) {
        const std::size_t begin = offset_;
        while (!atEnd() && belongs(character().code))
            take();
        return textFrom(begin);
    }

    std::string_view textFrom(std::size_t begin) const { return text_.substr(begin, offset_ - begin); }
    Span spanFrom(std::size_t begin) const {
        return {file_, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(offset_)};
    }

private:
    std::uint32_t file_;
    std::string_view text_;
    Reporter& reporter_;
    std::size_t offset_ = 0;
};

}  // namespace gclab::language::syntax
