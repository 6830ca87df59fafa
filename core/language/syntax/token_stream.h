#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "core/language/reporter.h"
#include "core/language/syntax/expressions.h"

namespace gclab::language::syntax {

/// The parser's place among the tokens, with the means to report a mistake and to go on after it.
class TokenStream {
public:
    TokenStream(std::vector<Token> tokens, Reporter& reporter)
        : tokens_(std::move(tokens)), reporter_(reporter) {}

protected:
    /// Measures how deep the tree is below the rule that is being parsed.
    class Depth {
    public:
        /// The rule is `levels` below its caller.
        Depth(TokenStream& stream, int levels);
        ~Depth();
        Depth(const Depth&) = delete;
        Depth& operator=(const Depth&) = delete;

    private:
        TokenStream& stream_;
        int levels_;
        int outerDeepest_;
    };

    /// For each link of a chain: counts one more level above all that was parsed under the innermost Depth.
    void addLevel();

    Reporter& reporter() const { return reporter_; }
    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(position_ + ahead, tokens_.size() - 1)];
    }
    bool at(std::string_view text, std::size_t ahead = 0) const { return peek(ahead).text == text; }
    bool at(TokenKind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    bool atAny(std::initializer_list<std::string_view> texts, std::size_t ahead = 0) const;
    const Token& advance();
    bool accept(std::string_view text);
    /// Takes one `>`, even if it is half of a `>>`.
    void closeAngle(std::string_view where);
    Span here() const { return peek().span; }
    /// To the end of the last token taken.
    Span spanFrom(Span start) const;

    /// `where` reads on from "expected ')'", as in "after the loop condition".
    void expect(std::string_view text, std::string_view where);
    Identifier identifier(std::string_view what);
    /// Both report, and then abandon the statement or declaration that is being parsed.
    [[noreturn]] void failExpecting(std::string_view what);
    [[noreturn]] void refuse(std::string_view feature);
    [[noreturn]] void fail(Span span, std::string_view message);

    /// Parses statements or declarations up to a `}` or the end. After a mistake it goes on with the next.
    template <typename Rule>
    void eachUntilBrace(Rule rule) {
        while (!at("}") && !at(TokenKind::End))
            recovering(rule);
    }
    template <typename Rule>
    void recovering(Rule rule) {
        const std::size_t start = position_;
        try {
            rule();
        } catch (const Abandoned&) {
            skipAbandoned(start);
        }
    }
    template <typename Rule>
    void commaSeparated(Rule rule) {
        do {
            rule();
        } while (accept(","));
    }
    /// Between braces, where a last comma is allowed.
    template <typename Rule>
    void bracedList(std::string_view what, Rule rule) {
        expect("{", fmt::format("to start {}", what));
        while (!at("}")) {
            rule();
            if (!accept(","))
                break;
        }
        if (!accept("}"))
            failExpecting(fmt::format("',' or '}}' in {}", what));
    }

private:
    struct Abandoned {};

    void reportExpecting(std::string_view what, Span span);
    void skipAbandoned(std::size_t start);

    std::vector<Token> tokens_;
    Reporter& reporter_;
    std::size_t position_ = 0;
    int depth_ = 0;
    int deepest_ = 0;
    bool skippedToEnd_ = false;
};

}  // namespace gclab::language::syntax
