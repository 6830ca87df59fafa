#include "core/language/syntax/token_stream.h"

#include <string>

#include "core/language/source_limits.h"

namespace gclab::language::syntax {
namespace {

std::string describeToken(const Token& token) {
    switch (token.kind) {
        case TokenKind::End: return "the end of the file";
        case TokenKind::Literal: return "a literal";
        case TokenKind::InterpolationStart: return "an interpolated string";
        case TokenKind::HoleFormat: return "':', which starts a format here";
        case TokenKind::HoleEnd: return "'}'";
        default: return fmt::format("'{}'", token.text);
    }
}

}  // namespace

TokenStream::Depth::Depth(TokenStream& stream, int levels)
    : stream_(stream), levels_(levels), outerDeepest_(stream.deepest_) {
    stream_.depth_ += levels_;
    stream_.deepest_ = stream_.depth_;
    if (stream_.depth_ > limits::nesting)
        stream_.reporter_.exceedNesting(stream_.here());
}

TokenStream::Depth::~Depth() {
    stream_.depth_ -= levels_;
    stream_.deepest_ = std::max(stream_.deepest_, outerDeepest_);
}

void TokenStream::addLevel() {
    if (++deepest_ > limits::nesting)
        reporter_.exceedNesting(here());
}

bool TokenStream::atAny(std::initializer_list<std::string_view> texts, std::size_t ahead) const {
    return std::ranges::find(texts, peek(ahead).text) != texts.end();
}

const Token& TokenStream::advance() {
    const Token& token = peek();
    if (token.kind != TokenKind::End)
        ++position_;
    return token;
}

bool TokenStream::accept(std::string_view text) {
    if (!at(text))
        return false;
    advance();
    return true;
}

void TokenStream::closeAngle(std::string_view where) {
    if (at(">>") || at(">="))
        tokens_[position_].text.remove_prefix(1);
    else
        expect(">", where);
}

Span TokenStream::spanFrom(Span start) const {
    return {start.file, start.begin, position_ == 0 ? start.begin : tokens_[position_ - 1].span.end};
}

void TokenStream::expect(std::string_view text, std::string_view where) {
    if (accept(text))
        return;
    const std::string what = fmt::format("'{}' {}", text, where);
    if (text != ";")
        failExpecting(what);
    // A semicolon belongs just after the last token. If the line or block ends there, nothing else is wrong.
    const Span last = spanFrom(here());
    reportExpecting(what, {last.file, last.end, last.end});
    if (!peek().startsLine && !at("}"))
        throw Abandoned{};
}

Identifier TokenStream::identifier(std::string_view what) {
    if (!at(TokenKind::Identifier))
        failExpecting(what);
    const Token& token = advance();
    return {token.text.substr(token.text.starts_with('@') ? 1 : 0), token.span};
}

void TokenStream::failExpecting(std::string_view what) {
    reportExpecting(what, here());
    throw Abandoned{};
}

void TokenStream::refuse(std::string_view feature) {
    reporter_.refuse(here(), feature);
    throw Abandoned{};
}

void TokenStream::fail(Span span, std::string_view message) {
    reporter_.error(span, "{}", message);
    throw Abandoned{};
}

void TokenStream::reportExpecting(std::string_view what, Span span) {
    if (!skippedToEnd_)
        reporter_.error(span, "expected {}, found {}", what, describeToken(peek()));
}

/// Goes back to the start, so as to count brackets, and stops at the first likely end after the mistake.
void TokenStream::skipAbandoned(std::size_t start) {
    skippedToEnd_ = at(TokenKind::End);
    if (skippedToEnd_)
        return;
    const std::size_t mistake = std::exchange(position_, start);
    const bool isFor = at("for");
    int braces = 0;
    int parentheses = 0;
    while (!at(TokenKind::End)) {
        if (at("}") && braces == 0 && position_ >= mistake && position_ > start)
            return;
        const std::string_view text = advance().text;
        braces += static_cast<int>(text == "{") - static_cast<int>(text == "}");
        parentheses += static_cast<int>(text == "(") - static_cast<int>(text == ")");
        const bool mayEnd = text == "}" || (text == ";" && (!isFor || parentheses <= 0));
        if (mayEnd && braces <= 0 && position_ > mistake &&
            !atAny({"else", "catch", "finally", ")", ",", ";", ".", "="}))
            return;
    }
    skippedToEnd_ = true;
}

}  // namespace gclab::language::syntax
