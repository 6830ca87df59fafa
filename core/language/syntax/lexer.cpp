#include "core/language/syntax/lexer.h"

#include <array>
#include <optional>
#include <utility>

#include "core/language/source_limits.h"
#include "core/language/syntax/literals.h"
#include "core/language/syntax/vocabulary.h"

namespace gclab::language::syntax {
namespace {

constexpr std::string_view shortPunctuators = "{}[]().,:;+-*/%&|^!~=<>?";
/// The longest come first.
constexpr auto longPunctuators = std::to_array<std::string_view>(
    {"<<=", ">>=", "?\?=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=",
     "*=",  "/=",  "%=",   "&=", "|=", "^=", "<<", ">>", "??", "=>", "->", "::", ".."});

bool isCurlyQuote(char32_t code) {
    return code >= U'\u2018' && code <= U'\u201F';
}

bool isSpaceWithinLine(char32_t code) {
    return code != '\n' && isWhiteSpace(code);
}

class Lexer {
public:
    Lexer(Cursor cursor, std::size_t earlierTokens, Arena& arena, Reporter& reporter)
        : cursor_(cursor), earlierTokens_(earlierTokens), arena_(arena), reporter_(reporter) {}

    std::vector<Token> run() && {
        for (skipSpace(); !cursor_.atEnd(); skipSpace())
            token();
        return finish();
    }

    std::vector<Token> outline() && {
        bool inNamespace = false;
        for (skipSpace(); !cursor_.atEnd(); skipSpace()) {
            if (!inNamespace || !foldedBody())
                token();
            inNamespace = inNamespace || (!tokens_.empty() && tokens_.back().text == "namespace");
        }
        return finish();
    }

private:
    std::vector<Token> finish() {
        add(TokenKind::End, cursor_.offset());
        return std::move(tokens_);
    }

    bool foldedBody() {
        constexpr std::string_view indent = "\n    ";
        constexpr std::string_view closing = "\n    }";
        const std::size_t begin = cursor_.offset();
        if (cursor_.peek() != '{' || !cursor_.textFrom(0).ends_with(indent))
            return false;
        cursor_.skip(cursor_.rest().find(closing));
        cursor_.accept(closing);
        add(TokenKind::Folded, begin);
        return true;
    }

    Token& add(TokenKind kind, std::size_t begin) {
        if (kind != TokenKind::End && earlierTokens_ + tokens_.size() >= limits::tokens)
            reporter_.exceed(cursor_.spanFrom(begin), "tokens in the program", limits::tokens);
        return tokens_.emplace_back(Token{
            .kind = kind, .span = cursor_.spanFrom(begin), .startsLine = std::exchange(atLineStart_, false)});
    }

    void add(TokenKind kind, std::size_t begin, Literal literal) {
        add(kind, begin).literal = &arena_.add(std::move(literal));
    }

    void skipSpace() {
        while (true) {
            cursor_.takeWhile(isSpaceWithinLine);
            if (cursor_.accept("\n"))
                atLineStart_ = true;
            else if (cursor_.accept("//"))
                cursor_.skipLine();
            else if (cursor_.peek() == '/' && cursor_.peek(1) == '*')
                delimitedComment();
            else if (cursor_.peek() == '#' && atLineStart_)
                directive();
            else
                return;
        }
    }

    void delimitedComment() {
        const std::size_t begin = cursor_.offset();
        cursor_.skip(cursor_.rest().find("*/", 2));
        if (!cursor_.accept("*/"))
            reporter_.error(cursor_.spanFrom(begin), "this comment has no closing '*/'");
    }

    void directive() {
        const std::size_t begin = cursor_.offset();
        cursor_.skip(1);
        cursor_.takeWhile(isSpaceWithinLine);
        const std::string_view name = cursor_.takeWhile(continuesIdentifier);
        const bool continuesRefusedIf = sawIf_ && (name == "else" || name == "elif" || name == "endif");
        sawIf_ = sawIf_ || name == "if";
        if (name != "region" && name != "endregion" && name != "pragma" && name != "nullable" &&
            !continuesRefusedIf)
            reporter_.refuse(cursor_.spanFrom(begin), fmt::format("the directive '#{}'", name));
        cursor_.skipLine();
    }

    void token() {
        const std::size_t begin = cursor_.offset();
        const char first = cursor_.peek();
        if (startsIdentifier(cursor_.character().code))
            word(begin);
        else if (isDigit(first) || (first == '.' && isDigit(cursor_.peek(1))))
            add(TokenKind::Literal, begin, scanNumber(cursor_));
        else if (shortPunctuators.find(first) != std::string_view::npos)
            punctuator(begin);
        else if (first == '\'')
            add(TokenKind::Literal, begin, scanCharacter(cursor_));
        else if (atRawString())
            rawString(begin);
        else if (const std::optional<StringStyle> style = openingQuote())
            string(begin, *style);
        else
            verbatimWordOrStray(begin);
    }

    void word(std::size_t begin) {
        cursor_.takeWhile(continuesIdentifier);
        const std::string_view text = cursor_.textFrom(begin);
        if (text.size() > limits::nameLength)
            reporter_.exceed(cursor_.spanFrom(begin), "characters in a name", limits::nameLength);
        add(isKeyword(text) ? TokenKind::Keyword : TokenKind::Identifier, begin).text = text;
    }

    void punctuator(std::size_t begin) {
        const bool mayBeLong = shortPunctuators.find(cursor_.peek(1)) != std::string_view::npos;
        if (!mayBeLong || std::ranges::none_of(longPunctuators,
                                               [&](std::string_view text) { return cursor_.accept(text); }))
            cursor_.skip(1);
        add(TokenKind::Punctuator, begin).text = cursor_.textFrom(begin);
    }

    bool atRawString() const {
        return std::ranges::any_of(std::array{R"(""")", R"($""")", R"($$""")"}, [this](const char* opening) {
            return cursor_.rest().starts_with(opening);
        });
    }

    /// Its text is skipped, or that would be reported too.
    void rawString(std::size_t begin) {
        cursor_.takeWhile([](char32_t code) { return code == '$'; });
        const std::string_view quotes = cursor_.takeWhile([](char32_t code) { return code == '"'; });
        reporter_.refuse(cursor_.spanFrom(begin), "raw strings: write @\"...\"");
        cursor_.skip(cursor_.rest().find(quotes));
        cursor_.accept(quotes);
    }

    std::optional<StringStyle> openingQuote() {
        for (const std::string_view opening : {"\"", "@\"", "$\"", "$@\"", "@$\""}) {
            if (cursor_.accept(opening))
                return StringStyle{.isVerbatim = opening.find('@') != std::string_view::npos,
                                   .isInterpolated = opening.find('$') != std::string_view::npos};
        }
        return std::nullopt;
    }

    void string(std::size_t begin, StringStyle style) {
        if (style.isInterpolated) {
            interpolatedString(begin, style);
            return;
        }
        std::u16string text = scanText(cursor_, style);
        closingQuote(begin);
        add(TokenKind::Literal, begin, {TypeKind::Class, std::move(text)});
    }

    void closingQuote(std::size_t begin) {
        if (!cursor_.accept("\"") && holeDepth_ == 0)
            reporter_.error(cursor_.spanFrom(begin), "this string has no closing quote");
    }

    void interpolatedString(std::size_t begin, StringStyle style) {
        add(TokenKind::InterpolationStart, begin);
        while (true) {
            const std::size_t textBegin = cursor_.offset();
            add(TokenKind::InterpolationText, textBegin, {TypeKind::Class, scanText(cursor_, style)});
            const std::size_t brace = cursor_.offset();
            if (cursor_.accept("}"))
                reporter_.error(cursor_.spanFrom(brace), "in an interpolated string, write a '}}' as '}}}}'");
            else if (!cursor_.accept("{"))
                break;
            else if (!hole(brace, style))
                return;
        }
        const std::size_t quote = cursor_.offset();
        closingQuote(begin);
        add(TokenKind::InterpolationEnd, quote);
    }

    /// Gives whether it is closed.
    bool hole(std::size_t brace, StringStyle style) {
        add(TokenKind::HoleStart, brace);
        if (++holeDepth_ > limits::nesting)
            reporter_.exceedNesting(cursor_.spanFrom(brace));
        holeExpression(style);
        --holeDepth_;
        const std::size_t colon = cursor_.offset();
        if (cursor_.accept(":"))
            add(TokenKind::HoleFormat, colon, {TypeKind::Class, scanFormat(cursor_, style)});
        const std::size_t end = cursor_.offset();
        if (!cursor_.accept("}")) {
            reporter_.error(cursor_.spanFrom(brace),
                            "this '{{' has no closing '}}' in its interpolated string");
            cursor_.skipLine();
            return false;
        }
        add(TokenKind::HoleEnd, end);
        return true;
    }

    void holeExpression(StringStyle style) {
        int openBrackets = 0;
        while (true) {
            cursor_.takeWhile(style.isVerbatim ? isWhiteSpace : isSpaceWithinLine);
            const char next = cursor_.peek();
            if (cursor_.atLineEnd() || (openBrackets <= 0 && (next == '}' || next == ':')))
                return;
            if (next == '(' || next == '[' || next == '{')
                ++openBrackets;
            else if (next == ')' || next == ']' || next == '}')
                --openBrackets;
            token();
        }
    }

    void verbatimWordOrStray(std::size_t begin) {
        const char32_t code = cursor_.take();
        if (code == '@' && startsIdentifier(cursor_.character().code)) {
            word(begin);
            return;
        }
        const Span span = cursor_.spanFrom(begin);
        if (isCurlyQuote(code))
            reporter_.error(span,
                            "this is a curly quote, as word processors make; C# needs a straight \" or '");
        else if (code == replacementCharacter)
            reporter_.error(span, "this character could not be decoded: if the file is C#, save it as UTF-8");
        else if (isPrintable(code))
            reporter_.error(span, "unexpected character '{}'", cursor_.textFrom(begin));
        else
            reporter_.error(span, "unexpected character U+{:04X}", static_cast<std::uint32_t>(code));
        // What follows on the line is most likely more of the same mistake.
        cursor_.skipLine();
    }

    Cursor cursor_;
    std::size_t earlierTokens_;
    Arena& arena_;
    Reporter& reporter_;
    std::vector<Token> tokens_;
    bool atLineStart_ = true;
    bool sawIf_ = false;
    int holeDepth_ = 0;
};

}  // namespace

std::vector<Token> tokenize(std::uint32_t file, std::size_t earlierTokens, Arena& arena, Reporter& reporter) {
    return Lexer(Cursor(file, reporter), earlierTokens, arena, reporter).run();
}

std::vector<Token> tokenizeOutline(std::uint32_t file, Arena& arena, Reporter& reporter) {
    return Lexer(Cursor(file, reporter), 0, arena, reporter).outline();
}

std::vector<Token> tokenizeFolded(Span folded, Arena& arena, Reporter& reporter) {
    Cursor cursor(folded.file, reporter.sources().textOf({folded.file, 0, folded.end}), reporter);
    cursor.skip(folded.begin);
    return Lexer(cursor, 0, arena, reporter).run();
}

std::vector<Token> tokenizeImplied(std::string text, Span origin, Arena& arena, Reporter& reporter) {
    std::vector<Token> tokens =
        Lexer(Cursor(origin.file, arena.add(std::move(text)), reporter), 0, arena, reporter).run();
    for (Token& token : tokens)
        token.span = origin;
    return tokens;
}

}  // namespace gclab::language::syntax
