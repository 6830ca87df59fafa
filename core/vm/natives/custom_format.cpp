#include "core/vm/natives/custom_format.h"

#include <algorithm>
#include <vector>

namespace gclab::vm {
namespace {

struct PicturePiece {
    enum class Kind { Literal, Digit, Point, Exponent };

    Kind kind;
    /// As it was written, but for a literal's quotes.
    std::u16string_view text;
};

/// One of a format's sections, which semicolons divide.
class Picture {
public:
    /// Takes the section, and the semicolon after it, off the front of `format`.
    explicit Picture(std::u16string_view& format) : blank_{format.empty() || format.front() == u';'} {
        while (!format.empty() && format.front() != u';')
            format.remove_prefix(readPiece(format));
        format.remove_prefix(format.empty() ? 0 : 1);
        endWholePart();
    }

    bool isBlank() const { return blank_; }

    /// The number as the picture will show it.
    Decimal fitted(Decimal number) const {
        number.shift(scale_);
        if (scientific_)
            number.roundToDigits(wholePlaces_ + fractionPlaces_);
        else
            number.roundToPlaces(fractionPlaces_);
        return number;
    }

    /// Leaves out the sign.
    std::u16string show(Decimal number) const {
        const int exponent = scientific_ && !number.isZero() ? number.point() - wholePlaces_ : 0;
        number.shift(-exponent);
        Digits digits{number.wholeDigits(scientific_ ? wholePlaces_ : leastWhole_),
                      number.fractionDigits(leastFraction_)};
        std::u16string text;
        for (const auto& [kind, written] : pieces_) {
            switch (kind) {
                case PicturePiece::Kind::Literal: text += written; break;
                case PicturePiece::Kind::Digit: showDigit(digits, text); break;
                case PicturePiece::Kind::Point: showPoint(digits, text); break;
                case PicturePiece::Kind::Exponent: text += showExponent(written, exponent); break;
            }
        }
        return text;
    }

private:
    struct Digits {
        std::u16string whole;
        std::u16string fraction;
        std::size_t wholeShown = 0;
        int placesFilled = 0;
    };

    /// Returns how many characters it read.
    std::size_t readPiece(std::u16string_view rest) {
        switch (rest.front()) {
            case u'0':
            case u'#': addPlace(rest.front() == u'0'); return 1;
            case u'.': addPoint(); return 1;
            case u',': commas_ += wholePlaces_ > 0 && !pastPoint_ ? 1 : 0; return 1;
            case u'%': scale_ += 2; break;
            case u'\u2030': scale_ += 3; break;
            case u'\\': return 1 + addLiteral(rest.substr(1, 1));
            case u'\'':
            case u'"': return readQuoted(rest);
            case u'E':
            case u'e': return readExponent(rest);
            default: break;
        }
        return addLiteral(rest.substr(0, 1));
    }

    std::size_t readQuoted(std::u16string_view rest) {
        const std::u16string_view inside = rest.substr(1);
        return std::min(rest.size(), 2 + addLiteral(inside.substr(0, inside.find(rest.front()))));
    }

    std::size_t readExponent(std::u16string_view rest) {
        const std::size_t firstZero = rest.substr(1, 1) == u"+" || rest.substr(1, 1) == u"-" ? 2 : 1;
        if (rest.substr(firstZero, 1) != u"0")
            return addLiteral(rest.substr(0, 1));
        const std::u16string_view written = rest.substr(0, rest.find_first_not_of(u'0', firstZero));
        pieces_.push_back(
            {scientific_ ? PicturePiece::Kind::Literal : PicturePiece::Kind::Exponent, written});
        scientific_ = true;
        return written.size();
    }

    std::size_t addLiteral(std::u16string_view text) {
        pieces_.push_back({PicturePiece::Kind::Literal, text});
        return text.size();
    }

    void addPlace(bool required) {
        pieces_.push_back({PicturePiece::Kind::Digit, {}});
        if (pastPoint_) {
            ++fractionPlaces_;
            leastFraction_ = required ? fractionPlaces_ : leastFraction_;
            return;
        }
        ++wholePlaces_;
        leastWhole_ += required || leastWhole_ > 0 ? 1 : 0;
        grouped_ = grouped_ || commas_ > 0;
        commas_ = 0;
    }

    void addPoint() {
        if (!pastPoint_)
            pieces_.push_back({PicturePiece::Kind::Point, {}});
        endWholePart();
    }

    /// Each comma after the last whole place divides by a thousand.
    void endWholePart() {
        scale_ -= 3 * commas_;
        commas_ = 0;
        pastPoint_ = true;
    }

    void showDigit(Digits& digits, std::u16string& text) const {
        const int placesBeforePoint = wholePlaces_ - ++digits.placesFilled;
        if (placesBeforePoint >= 0)
            showWhole(digits, placesBeforePoint, text);
        else if (const auto index = static_cast<std::size_t>(-placesBeforePoint - 1);
                 index < digits.fraction.size())
            text += digits.fraction[index];
    }

    void showPoint(Digits& digits, std::u16string& text) const {
        showWhole(digits, 0, text);
        if (fractionPlaces_ > 0 && !digits.fraction.empty())
            text += u'.';
    }

    /// Shows all but the last `spared` whole digits, so the first place takes any that have none of their
    /// own.
    void showWhole(Digits& digits, std::size_t spared, std::u16string& text) const {
        while (digits.wholeShown + spared < digits.whole.size()) {
            text += digits.whole[digits.wholeShown++];
            if (grouped_ && endsGroup(digits.whole.size() - digits.wholeShown))
                text += u',';
        }
    }

    static std::u16string showExponent(std::u16string_view written, int exponent) {
        constexpr int mostDigits = 10;
        const int zeros = static_cast<int>(std::ranges::count(written, u'0'));
        return exponentText(written[0], exponent, std::min(zeros, mostDigits), written[1] == u'+');
    }

    bool blank_;
    std::vector<PicturePiece> pieces_;
    int wholePlaces_ = 0;
    int fractionPlaces_ = 0;
    int leastWhole_ = 0;
    int leastFraction_ = 0;
    /// The power of ten by which percent signs and commas multiply.
    int scale_ = 0;
    bool grouped_ = false;
    bool scientific_ = false;
    // Only while reading.
    bool pastPoint_ = false;
    int commas_ = 0;
};

}  // namespace

std::u16string formatCustom(const Decimal& number, std::u16string_view format) {
    const Picture usual{format};
    const Picture forNegative{format};
    const Picture forZero{format};

    const bool hasOwnSign = number.isNegative() && !forNegative.isBlank();
    const Picture& picture = hasOwnSign ? forNegative : usual;
    const Decimal shown = picture.fitted(number);
    if (shown.isZero())
        return (forZero.isBlank() ? usual : forZero).show(shown);
    return (shown.isNegative() && !hasOwnSign ? u"-" : u"") + picture.show(shown);
}

}  // namespace gclab::vm
