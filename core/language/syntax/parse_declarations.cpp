#include <algorithm>

#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// compilation-unit: {namespace-member}
const NamespaceDeclaration& Parser::compilationUnit() {
    NamespaceDeclaration unit;
    while (!at(TokenKind::End))
        recovering([&] { namespaceMember(unit); });
    return arena_.add(std::move(unit));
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
        reporter().refuse(here(), "top-level statements or members: put them in a class, with a static Main");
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

// namespace-declaration: "namespace" identifier {"." identifier} "{" {namespace-member} "}" [";"]
NamespaceDeclaration Parser::namespaceDeclaration() {
    const Depth depth(*this, 1);
    advance();
    NamespaceDeclaration space;
    do {
        space.path.push_back(identifier("the namespace's name"));
    } while (accept("."));
    if (at(";"))
        refuse("file-scoped namespaces: put the namespace's types between braces");
    expect("{", "after the namespace's name");
    eachUntilBrace([&] { namespaceMember(space); });
    expect("}", "to close the namespace");
    accept(";");
    return space;
}

// attributes: {"[" "Flags" "]"}. Gives whether there is one.
bool Parser::attributes() {
    bool isFlags = false;
    while (accept("[")) {
        if (at("System") && at(".", 1)) {
            advance();
            advance();
        }
        if (!at(TokenKind::Identifier))
            failExpecting("an attribute's name after '['");
        if (!accept("Flags") && !accept("FlagsAttribute"))
            refuse(fmt::format("attributes other than [Flags], such as [{}]", peek().text));
        if (accept("("))
            expect(")", "after 'Flags('");
        expect("]", "after the attribute");
        isFlags = true;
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
        const auto* word = std::ranges::find(modifierWords, peek().text);
        if (word == modifierWords.end() || (at("partial") && !at(TokenKind::Keyword, 1)))
            return found;
        const auto modifier = static_cast<Modifier>(word - modifierWords.begin());
        if (found.has(modifier))
            reporter().error(here(), "the modifier '{}' is repeated", *word);
        found = found | Modifiers{modifier};
        advance();
    }
}

bool Parser::atTypeDeclaration() {
    if (at("delegate"))
        refuse("delegates");
    if (at("record") && (at(TokenKind::Identifier, 1) || atAny({"class", "struct"}, 1)))
        refuse("records");
    if (at("ref") && at("struct", 1))
        refuse("ref structs");
    return atAny({"class", "struct", "interface", "enum"});
}

// type-declaration: ("class" | "struct" | "interface" | "enum") identifier [":" type {"," type}] body [";"]
TypeDeclaration Parser::typeDeclaration(Modifiers modifiers, bool isFlags) {
    const Depth depth(*this, 1);
    TypeDeclaration declaration{.modifiers = modifiers, .isFlags = isFlags};
    if (at("struct"))
        declaration.kind = TypeKind::Struct;
    else if (at("interface"))
        declaration.kind = TypeKind::Interface;
    else if (at("enum"))
        declaration.kind = TypeKind::Enum;
    declaration.name = identifier(fmt::format("a name after '{}'", advance().text));
    if (at("<"))
        refuse(fmt::format("generics, such as '{}<...>'", declaration.name.text));
    if (at("("))
        refuse("primary constructors");
    if (accept(":"))
        commaSeparated([&] { declaration.bases.push_back(type("a base type")); });

    if (declaration.kind == TypeKind::Enum) {
        enumBody(declaration);
    } else {
        expect("{", "to start the type's members");
        eachUntilBrace([&] { member(declaration); });
        expect("}", "to close the type");
    }
    accept(";");
    return declaration;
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
