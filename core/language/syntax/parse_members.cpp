#include <utility>

#include "core/language/source_limits.h"
#include "core/language/syntax/parser.h"

namespace gclab::language::syntax {

// member: attributes modifiers (type-declaration | fields | constructor | destructor | conversion |
//         operator | method | property)
void Parser::member(TypeDeclaration& type) {
    const bool isFlags = attributes();
    MemberDeclaration member{.modifiers = modifiers()};
    if (atTypeDeclaration()) {
        type.types.push_back(typeDeclaration(member.modifiers, isFlags));
        return;
    }
    if (accept("event"))
        return event(type, std::move(member));
    if (member.modifiers.has(Modifier::Partial))
        refuse("partial methods");

    if (at(TokenKind::Identifier) && at("(", 1)) {
        constructor(member, type);
    } else if (accept("~")) {
        destructor(member, type);
    } else if (at("implicit") || at("explicit")) {
        conversionDeclaration(member);
    } else {
        member.kind = accept("const") ? MemberKind::Constant : MemberKind::Field;
        member.type = this->type("a field, method, property or other member");
        if (member.kind == MemberKind::Constant ||
            (!at("operator") && !at("this") && !atAny({"(", "{", "=>", ".", "<"}, 1))) {
            fields(type, std::move(member));
            return;
        }
        if (accept("operator"))
            operatorDeclaration(member);
        else
            methodOrProperty(member);
    }
    type.members.push_back(std::move(member));
}

// fields: ["const"] type declarators ";"
void Parser::fields(TypeDeclaration& type, MemberDeclaration field) {
    for (const Declarator& declarator : declarators()) {
        field.name = declarator.name;
        field.initializer = declarator.initializer;
        type.members.push_back(field);
    }
    expect(";", "after the field");
}

// event: "event" type (declarators ";" | member-name "{" accessor accessor "}")
void Parser::event(TypeDeclaration& type, MemberDeclaration member) {
    member.kind = MemberKind::Event;
    member.type = this->type("the event's delegate type");
    if (!atAny({"{", ".", "<"}, 1)) {
        member.getter = member.setter = Accessor{here()};
        return fields(type, std::move(member));
    }
    memberName(member);
    expect("{", "to start the accessors");
    while (!member.getter || !member.setter) {
        if (!at("add") && !at("remove"))
            failExpecting("both 'add' and 'remove' in the event");
        std::optional<Accessor>& accessor = at("add") ? member.getter : member.setter;
        accessor = Accessor{.span = advance().span, .body = body()};
    }
    expect("}", "after the event's accessors");
    type.members.push_back(std::move(member));
}

// method: type member-name method-rest
void Parser::methodOrProperty(MemberDeclaration& member) {
    memberName(member);
    if (member.name.text == indexerName || !atAny({"(", "<"}))
        property(member);
    else
        methodRest(member);
}

// method-rest: type-parameters "(" parameters ")" constraints body
void Parser::methodRest(MemberDeclaration& member) {
    member.kind = MemberKind::Method;
    member.typeParameters = typeParameters();
    member.parameters = parameters("(", ")");
    constraintClauses(member.typeParameters);
    member.body = body();
}

// member-name: {identifier "."} (identifier | "this")
void Parser::memberName(MemberDeclaration& member) {
    TypeName qualifier{.span = here()};
    while (at(".", std::max<std::size_t>(1, pastTypeArguments(1)))) {
        qualifier.path.push_back(simpleName("the name of an interface"));
        qualifier.span = spanFrom(qualifier.span);
        advance();
    }
    if (!qualifier.path.empty())
        member.explicitInterface = &arena_.add(std::move(qualifier));

    member.name = at("this") ? Identifier{indexerName, advance().span} : identifier("the member's name");
}

// constructor: identifier "(" parameters ")" [":" ("base" | "this") "(" arguments ")"] body
void Parser::constructor(MemberDeclaration& member, const TypeDeclaration& type) {
    const Identifier name = identifier("a name");
    if (name.text != type.name.text)
        fail(name.span, fmt::format("the method '{}' needs a return type, such as 'void'", name.text));
    member.kind = MemberKind::Constructor;
    member.name = {constructorName, name.span};
    member.parameters = parameters("(", ")");
    if (accept(":")) {
        const Span start = here();
        const bool isBase = accept("base");
        if (!isBase && !accept("this"))
            failExpecting("'base' or 'this' after ':'");
        expect("(", "after 'base' or 'this'");
        Arguments passed = arguments(")");
        member.constructorCall = ConstructorCall{spanFrom(start), isBase, std::move(passed)};
    }
    member.body = body();
}

// destructor: "~" identifier "(" ")" body
void Parser::destructor(MemberDeclaration& member, const TypeDeclaration& type) {
    const Identifier name = identifier("the name of the class after '~'");
    if (name.text != type.name.text)
        fail(name.span, fmt::format("a destructor must have the name of its class, '{}'", type.name.text));
    member.kind = MemberKind::Method;
    member.name = {destructorName, name.span};
    expect("(", "after the destructor's name");
    expect(")", "after '(', since a destructor has no parameters");
    member.body = body();
}

// operator: type "operator" operator-token "(" parameters ")" body
void Parser::operatorDeclaration(MemberDeclaration& member) {
    if (at("true") || at("false"))
        refuse("'operator true' and 'operator false'");
    const Token& symbol = advance();
    member.kind = MemberKind::Operator;
    member.parameters = parameters("(", ")");
    const std::size_t count = member.parameters.size();
    const Operator* op = count == 1 ? unaryOperator(symbol.text) : binaryOperator(symbol.text);
    if (!op || op->methodName.empty() || count == 0 || count > 2)
        fail(symbol.span, fmt::format("'{}' is not an operator that can be overloaded with {} parameter{}",
                                      symbol.text, count, count == 1 ? "" : "s"));
    member.name = {op->methodName, symbol.span};
    member.body = body();
}

// conversion: ("implicit" | "explicit") "operator" type "(" parameter ")" body
void Parser::conversionDeclaration(MemberDeclaration& member) {
    member.kind = MemberKind::Operator;
    member.name = {at("implicit") ? implicitConversionName : explicitConversionName, here()};
    advance();
    expect("operator", "after 'implicit' or 'explicit'");
    member.type = type("the type to convert to");
    member.parameters = parameters("(", ")");
    if (member.parameters.size() != 1)
        fail(member.name.span, "a conversion takes exactly one parameter");
    member.body = body();
}

// property: type member-name ["[" parameters "]"] ("=>" expression ";" | "{" {accessor} "}" ["=" value ";"])
void Parser::property(MemberDeclaration& member) {
    member.kind = MemberKind::Property;
    if (member.name.text == indexerName) {
        member.parameters = parameters("[", "]");
        if (member.parameters.empty())
            fail(member.name.span, "an indexer needs at least one parameter");
    }
    if (at("=>")) {
        member.getter = Accessor{.span = member.name.span, .body = body()};
        return;
    }
    expect("{", "to start the accessors");
    do {
        accessor(member);
    } while (!accept("}"));
    if (accept("=")) {
        member.initializer = variableInitializer();
        expect(";", "after the property's initial value");
    }
}

// accessor: modifiers ("get" | "set" | "init") body
void Parser::accessor(MemberDeclaration& member) {
    attributes();
    const Modifiers written = modifiers();
    const bool isInit = at("init");
    if (!at("get") && !at("set") && !isInit)
        failExpecting("'get' or 'set' in the property");
    std::optional<Accessor>& accessor = at("get") ? member.getter : member.setter;
    if (accessor)
        fail(here(), fmt::format("the property already has a '{}' accessor", peek().text));
    accessor = Accessor{advance().span, written, body(), isInit};
}

// parameters: [parameter {"," parameter}]
std::vector<Parameter> Parser::parameters(std::string_view open, std::string_view close) {
    expect(open, "to start the parameters");
    std::vector<Parameter> list;
    if (!at(close)) {
        commaSeparated([&] {
            if (list.size() == limits::breadth)
                reporter().exceed(here(), "parameters", limits::breadth);
            list.push_back(parameter());
        });
    }
    expect(close, "after the parameters");
    return list;
}

// parameter: ["ref" | "out" | "params" | "this"] type identifier ["=" expression]
Parameter Parser::parameter() {
    attributes();
    if (at("in"))
        refuse("'in' parameters");
    if ((at("ref") && at("this", 1)) || (at("this") && at("ref", 1)))
        refuse("'ref' extension methods");
    Parameter parameter{.passing = passing()};
    if (parameter.passing == Passing::Value) {
        parameter.isParams = accept("params");
        parameter.isThis = !parameter.isParams && accept("this");
    }
    parameter.type = type("a parameter's type");
    parameter.name = identifier("the parameter's name after its type");
    if (accept("="))
        parameter.defaultValue = expression();
    return parameter;
}

// body: block | "=>" expression ";" | ";"
Body Parser::body() {
    if (accept(";"))
        return {};
    if (!accept("=>"))
        return functionBlock();
    const Body result{.expression = expression()};
    expect(";", "after the expression");
    return result;
}

Body Parser::functionBlock() {
    const BodyTraits outer = std::exchange(body_, {});
    const Statement* statements = block("to start the body");
    return {.block = statements, .isIterator = std::exchange(body_, outer).yields};
}

}  // namespace gclab::language::syntax
