#include <algorithm>
#include <array>
#include <utility>

#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// compilation-unit: {using-directive} {statement} {namespace-member}
const NamespaceDeclaration& Parser::compilationUnit() {
    NamespaceDeclaration unit;
    Statements statements;
    while (!at(TokenKind::End)) {
        recovering([&] {
            if (unit.types.empty() && unit.namespaces.empty() && atTopLevelStatement())
                statements.push_back(statement());
            else
                namespaceMember(unit);
        });
    }
    unit.impliesUsings = !statements.empty() || sawFileScopedNamespace_;
    if (!statements.empty())
        unit.types.insert(unit.types.begin(), programClass(std::move(statements)));
    for (auto& [name, type] : anonymousTypes_)
        unit.types.push_back(std::move(type));
    return arena_.add(std::move(unit));
}

bool Parser::atTopLevelStatement() {
    if (at("using"))
        return at("(", 1) || atTypedName(1);
    std::size_t ahead = 0;
    while (atAny({"static", "abstract", "sealed", "readonly", "partial", "unsafe", "ref"}, ahead))
        ++ahead;
    return !atTypeDeclaration(ahead) && !atFileType() && !(at("global") && at("using", 1)) &&
           !atAny({"namespace", "[", "}", "public", "internal", "protected", "private"}, ahead);
}

/// `partial class Program { static void Main(string[] args) { statements } }`
TypeDeclaration Parser::programClass(Statements statements) {
    const Span start = statements.front()->span;
    const Span all{start.file, start.begin, statements.back()->span.end};
    const auto keywordType = [&](std::string_view keyword, std::vector<int> ranks) {
        return &arena_.add(
            TypeName{.keyword = typeKeyword(keyword), .ranks = std::move(ranks), .span = start});
    };
    const MemberDeclaration main{.kind = MemberKind::Method,
                                 .modifiers = {Modifier::Static},
                                 .type = keywordType(body_.returnsValue ? "int" : "void", {}),
                                 .name = {"Main", start},
                                 .parameters = {{{"args", start}, keywordType("string", {1})}},
                                 .body = {.block = &arena_.add(Statement{Block{std::move(statements)}, all})},
                                 .isTopLevel = true};
    return {.modifiers = {Modifier::Partial}, .name = {"Program", start}, .members = {main}};
}

// namespace-member: using-directive | namespace-declaration | attributes modifiers type-declaration
void Parser::namespaceMember(NamespaceDeclaration& space) {
    if (at("global") && at("using", 1))
        refuse("global using directives");
    if (at("using") && !at("(", 1)) {
        if (!space.types.empty() || !space.namespaces.empty())
            fail(here(), "a using directive must come before the types and namespaces");
        space.usings.push_back(usingDirective());
        return;
    }
    if (at("namespace")) {
        space.namespaces.push_back(namespaceDeclaration());
        return;
    }
    const bool isFlags = attributes();
    const Modifiers written = modifiers();
    if (atTypeDeclaration()) {
        space.types.push_back(typeDeclaration(written, isFlags));
        return;
    }
    if (at(TokenKind::Identifier) || at(TokenKind::Keyword)) {
        // The rest of the file is most likely in the same style, or else put out by one stray brace.
        reporter().error(
            here(),
            "expected a type here: members belong in a type, and top-level statements before the first type");
        reporter().throwIfAny();
    }
    failExpecting("a class, struct, interface, enum or namespace");
}

// using-directive: "using" ["static" | identifier "="] plain-type ";"
UsingDirective Parser::usingDirective() {
    advance();
    UsingDirective directive{.isStatic = accept("static")};
    if (!directive.isStatic && at("=", 1)) {
        directive.alias = identifier("a name after 'using'");
        advance();
    }
    if (!at(TokenKind::Identifier))
        failExpecting("the name of a namespace or type in the using directive");
    directive.target = &arena_.add(plainType("a name"));
    expect(";", "after the using directive");
    return directive;
}

// namespace-declaration: "namespace" identifier {"." identifier}
//                        ("{" {namespace-member} "}" [";"] | ";" {namespace-member})
NamespaceDeclaration Parser::namespaceDeclaration() {
    const Depth depth(*this, 1);
    advance();
    NamespaceDeclaration space;
    do {
        space.path.push_back(identifier("the namespace's name"));
    } while (accept("."));
    if (accept(";")) {
        sawFileScopedNamespace_ = true;
        eachUntilBrace([&] { namespaceMember(space); });
        return space;
    }
    expect("{", "after the namespace's name");
    eachUntilBrace([&] { namespaceMember(space); });
    expect("}", "to close the namespace");
    accept(";");
    return space;
}

// attribute: identifier {"." identifier} ["(" arguments ")"]. Gives whether it is Flags.
bool Parser::attribute() {
    // These say something to people or to tools, and nothing to a running program.
    static constexpr auto harmless = std::to_array<std::string_view>({"Flags",
                                                                      "Serializable",
                                                                      "NonSerialized",
                                                                      "Obsolete",
                                                                      "MethodImpl",
                                                                      "STAThread",
                                                                      "Pure",
                                                                      "DebuggerDisplay",
                                                                      "DebuggerStepThrough",
                                                                      "SuppressMessage",
                                                                      "Description",
                                                                      "AllowNull",
                                                                      "DisallowNull",
                                                                      "MaybeNull",
                                                                      "MaybeNullWhen",
                                                                      "NotNull",
                                                                      "NotNullWhen",
                                                                      "NotNullIfNotNull",
                                                                      "MemberNotNull",
                                                                      "DoesNotReturn"});
    while (at(TokenKind::Identifier) && at(".", 1)) {
        advance();
        advance();
    }
    if (!at(TokenKind::Identifier))
        failExpecting("an attribute's name after '['");
    std::string_view name = peek().text;
    if (constexpr std::string_view suffix = "Attribute"; name.ends_with(suffix))
        name.remove_suffix(suffix.size());
    if (std::ranges::count(harmless, name) == 0)
        refuse(fmt::format("the attribute [{}]", peek().text));
    advance();
    if (accept("("))
        arguments(")");
    return name == "Flags";
}

// attributes: {"[" attribute {"," attribute} "]"}. Gives whether one is Flags.
bool Parser::attributes() {
    bool isFlags = false;
    while (accept("[")) {
        commaSeparated([&] { isFlags = attribute() || isFlags; });
        expect("]", "after the attribute");
    }
    std::size_t keyword = 0;
    while (isFlags && atAny({"public", "protected", "internal", "private", "new"}, keyword))
        ++keyword;
    if (isFlags && !at("enum", keyword))
        fail(here(), "only an enum can have the [Flags] attribute");
    return isFlags;
}

Modifiers Parser::modifiers() {
    Modifiers found;
    while (true) {
        if (at("unsafe") || at("fixed"))
            refuse("unsafe code");
        if (at("async") && (at(TokenKind::Keyword, 1) || atTypedName(1)))
            refuse("'async' and 'await'");
        if (atFileType())
            refuse("'file' types");
        if (at("ref") && at("struct", 1))
            refuse("ref structs");
        if (at("required") && (at(TokenKind::Keyword, 1) || atTypedName(1)))
            advance();
        const auto* word = std::ranges::find(modifierWords, peek().text);
        if (word == modifierWords.end() || (at("partial") && !at(TokenKind::Keyword, 1) && !at("record", 1)))
            return found;
        const auto modifier = static_cast<Modifier>(word - modifierWords.begin());
        if (found.has(modifier))
            reporter().error(here(), "the modifier '{}' is repeated", *word);
        found = found | Modifiers{modifier};
        advance();
    }
}

bool Parser::atFileType() const {
    return at("file") && (atTypeDeclaration(1) || atAny({"static", "abstract", "sealed", "readonly"}, 1));
}

bool Parser::atTypeDeclaration(std::size_t ahead) const {
    if (at("record", ahead))
        return atAny({"class", "struct"}, ahead + 1) ||
               (at(TokenKind::Identifier, ahead + 1) && !at("=", ahead + 2));
    return atAny({"class", "struct", "interface", "enum", "delegate"}, ahead);
}

// delegate-declaration: "delegate" type identifier type-parameters "(" parameters ")" constraints ";"
TypeDeclaration Parser::delegateDeclaration(Modifiers modifiers) {
    MemberDeclaration invoke{.kind = MemberKind::Method,
                             .modifiers = {Modifier::Public, Modifier::Virtual},
                             .type = type("the delegate's result type")};
    TypeDeclaration declaration{.modifiers = modifiers | Modifiers{Modifier::Sealed},
                                .name = identifier("the delegate's name"),
                                .isDelegate = true,
                                .typeParameters = typeParameters()};
    invoke.name = {invokeName, declaration.name.span};
    invoke.parameters = parameters("(", ")");
    constraintClauses(declaration.typeParameters);
    expect(";", "after the delegate's parameters");
    declaration.members.push_back(std::move(invoke));
    return declaration;
}

// base-list: type ["(" arguments ")"] {"," type}
void Parser::baseList(TypeDeclaration& type) {
    commaSeparated([&] {
        const Span start = here();
        type.bases.push_back(this->type("a base type"));
        if (type.primaryConstructor && type.bases.size() == 1 && accept("("))
            type.primaryConstructor->constructorCall = ConstructorCall{start, true, arguments(")")};
    });
}

/// A record `R` implements `System.IEquatable<R>`.
void Parser::addEquatable(TypeDeclaration& record) {
    const Span span = record.name.span;
    auto& own = arena_.add(std::vector<const TypeName*>{});
    for (const TypeParameter& parameter : record.typeParameters)
        own.push_back(namedType(parameter.name));
    const auto& self = arena_.add(std::vector{namedType({record.name.text, span, own})});
    record.bases.push_back(&arena_.add(
        TypeName{.path = {{"System", span}, {"IEquatable", span, self}}, .isGlobal = true, .span = span}));
}

void Parser::members(TypeDeclaration& type) {
    eachUntilBrace([&] { member(type); });
}

// type-declaration: delegate-declaration | ["record"] ("class" | "struct" | "interface" | "enum") identifier
//                   type-parameters ["(" parameters ")"] [":" base-list] constraints body [";"]
TypeDeclaration Parser::typeDeclaration(Modifiers modifiers, bool isFlags) {
    const Depth depth(*this, 1);
    if (accept("delegate"))
        return delegateDeclaration(modifiers);
    TypeDeclaration declaration{.modifiers = modifiers, .isFlags = isFlags, .isRecord = at("record")};
    if (declaration.isRecord && at(TokenKind::Keyword, 1))
        advance();
    if (at("struct"))
        declaration.kind = TypeKind::Struct;
    else if (at("interface"))
        declaration.kind = TypeKind::Interface;
    else if (at("enum"))
        declaration.kind = TypeKind::Enum;
    declaration.name = identifier(fmt::format("a name after '{}'", advance().text));
    if (declaration.kind != TypeKind::Enum)
        declaration.typeParameters = typeParameters();
    if (at("(") && !declaration.isRecord)
        refuse("primary constructors, except on records");
    if (at("("))
        declaration.primaryConstructor = {.kind = MemberKind::Constructor,
                                          .modifiers = {Modifier::Public},
                                          .name = {constructorName, declaration.name.span},
                                          .parameters = parameters("(", ")")};
    if (atAny({"extends", "implements"}))
        fail(here(), "in C# a colon comes before the base class and interfaces, as in 'class A : B, I'");
    if (accept(":"))
        baseList(declaration);
    if (declaration.isRecord)
        addEquatable(declaration);
    constraintClauses(declaration.typeParameters);
    if (at(TokenKind::Folded))
        declaration.folded = advance().span;
    else if (!declaration.isRecord || !at(";"))
        typeBody(declaration);
    accept(";");
    return declaration;
}

// body: enum-body | "{" {member} "}"
void Parser::typeBody(TypeDeclaration& type) {
    if (type.kind == TypeKind::Enum)
        return enumBody(type);
    expect("{", "to start the type's members");
    members(type);
    if (!accept("}"))
        failExpecting(fmt::format("'}}' to close '{}', which starts on line {}", type.name.text,
                                  reporter().sources().positionOf(type.name.span).line));
}

// enum-body: "{" [identifier ["=" expression] {"," identifier ["=" expression]} [","]] "}"
void Parser::enumBody(TypeDeclaration& type) {
    bracedList("the enum's members", [&] {
        attributes();
        MemberDeclaration member{.kind = MemberKind::Constant,
                                 .name = identifier("the name of an enum member")};
        if (accept("="))
            member.initializer = expression();
        type.members.push_back(std::move(member));
    });
}

}  // namespace gclab::language::syntax
