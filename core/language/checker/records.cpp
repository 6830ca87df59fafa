#include "core/language/checker/records.h"

#include <algorithm>
#include <string>

#include "core/language/syntax/lexer.h"
#include "core/language/syntax/parser.h"

namespace gclab::language {
namespace {

class RecordWriter {
public:
    RecordWriter(Model& model, const TypeSymbol& type)
        : model_(model),
          type_(type),
          declaration_(*type.parts.front().declaration),
          self_(selfType()),
          base_(isRecord(symbolOf(type.base)) ? &symbolOf(type.base).definition() : nullptr) {}

    const std::vector<syntax::MemberDeclaration>& write() {
        if (declaration_.primaryConstructor)
            addPositionalMembers(*declaration_.primaryConstructor);
        std::vector<syntax::MemberDeclaration> data = members_;
        for (const TypeSymbol::Part& part : type_.parts) {
            refuseWhatWouldBeIgnored(part.declaration->members);
            data.insert(data.end(), part.declaration->members.begin(), part.declaration->members.end());
        }
        addEquality(data);
        addText(data);
        return model_.arena.add(std::move(members_));
    }

private:
    using Members = std::vector<syntax::MemberDeclaration>;

    static bool isRecord(const TypeSymbol& type) {
        return type.definition().parts.front().declaration->isRecord;
    }

    /// Whether the type, or with `inherited` a record that it derives from, has a member of that name.
    static bool has(const TypeSymbol& type, std::string_view name, bool inherited) {
        const syntax::TypeDeclaration& written = *type.definition().parts.front().declaration;
        const auto isNamed = [&](const auto& each) { return each.name.text == name; };
        return std::ranges::any_of(written.members, isNamed) ||
               (inherited && written.primaryConstructor &&
                std::ranges::any_of(written.primaryConstructor->parameters, isNamed)) ||
               (inherited && isRecord(symbolOf(type.base)) && has(symbolOf(type.base), name, true));
    }

    /// Whether its only parameter is of the record's own type.
    static bool takesOwnType(const syntax::MemberDeclaration& member, const TypeSymbol& record) {
        const syntax::TypeName* type =
            member.parameters.size() == 1 ? member.parameters.front().type : nullptr;
        return type != nullptr && type->ranks.empty() && !type->path.empty() &&
               type->path.back().text == record.definition().parts.front().declaration->name.text;
    }

    /// Null unless it is written out.
    static const syntax::MemberDeclaration* ownEqualsOf(const TypeSymbol& record) {
        for (const TypeSymbol::Part& part : record.definition().parts)
            for (const syntax::MemberDeclaration& member : part.declaration->members)
                if (member.name.text == "Equals" && takesOwnType(member, record))
                    return &member;
        return nullptr;
    }

    /// C# calls these from the members that it writes for a record. Those written here would not.
    void refuseWhatWouldBeIgnored(const Members& members) const {
        for (const syntax::MemberDeclaration& member : members) {
            if (member.name.text == "PrintMembers")
                model_.reporter.refuse(member.name.span, "'PrintMembers': override 'ToString'");
            if (member.kind == MemberKind::Constructor && type_.kind == TypeKind::Class &&
                takesOwnType(member, type_))
                model_.reporter.refuse(member.name.span, "copy constructors in records");
        }
    }

    static bool isData(const syntax::MemberDeclaration& member) {
        return !member.modifiers.has(Modifier::Static) && member.explicitInterface == nullptr &&
               (member.kind == MemberKind::Field ||
                (member.kind == MemberKind::Property && member.getter && member.parameters.empty()));
    }

    std::string selfType() const {
        std::string arguments;
        for (const syntax::TypeParameter& parameter : declaration_.typeParameters)
            arguments += fmt::format("{}@{}", arguments.empty() ? "<" : ", ", parameter.name.text);
        return fmt::format("@{}{}{}", declaration_.name.text, arguments, arguments.empty() ? "" : ">");
    }

    /// How a member that derived records override is declared.
    std::string_view overridable() const {
        if (base_)
            return "protected override";
        return type_.isSealed() ? "private" : "protected virtual";
    }

    syntax::MemberDeclaration& add(std::string text) {
        syntax::TypeDeclaration parsed{.name = declaration_.name};
        syntax::Parser(syntax::tokenizeImplied(std::move(text), type_.span, model_.arena, model_.reporter),
                       model_.arena, model_.reporter)
            .members(parsed);
        if (parsed.members.empty())
            model_.reporter.throwIfAny();
        parsed.members.front().isImplied = true;
        return members_.emplace_back(std::move(parsed.members.front()));
    }

    void addPositionalMembers(const syntax::MemberDeclaration& constructor) {
        const bool isMutable = type_.kind == TypeKind::Struct && !type_.modifiers.has(Modifier::Readonly);
        std::string assignments;
        std::string extractions;
        for (const syntax::Parameter& parameter : constructor.parameters) {
            const std::string_view name = parameter.name.text;
            extractions += fmt::format("@{0} = this.@{0};", name);
            if (has(type_, name, false) || (base_ && has(*base_, name, true)))
                continue;
            assignments += fmt::format("this.@{0} = @{0};", name);
            add(fmt::format("public object @{} {{ get; {}; }}", name, isMutable ? "set" : "init")).type =
                parameter.type;
        }
        syntax::MemberDeclaration& implied =
            add(fmt::format("public @{}() {{ {} }}", declaration_.name.text, assignments));
        implied.parameters = constructor.parameters;
        implied.constructorCall = constructor.constructorCall;
        if (constructor.parameters.empty() || has(type_, "Deconstruct", false))
            return;
        syntax::MemberDeclaration& deconstruct =
            add(fmt::format("public void Deconstruct() {{ {} }}", extractions));
        for (const syntax::Parameter& parameter : constructor.parameters)
            deconstruct.parameters.push_back({parameter.name, parameter.type, Passing::Out});
    }

    void addEquality(const Members& data) {
        const bool isClass = type_.kind == TypeKind::Class;
        std::string same = base_ ? "base.HasSameData(other)" : "true";
        std::string hash = fmt::format("int hash = {};", base_ ? "base.GetHashCode()" : "0");
        for (const syntax::MemberDeclaration& member : data) {
            if (!isData(member) ||
                (member.getter && (member.getter->body.exists() || member.modifiers.has(Modifier::Abstract))))
                continue;
            same += fmt::format(" && global::GcLab.Values.AreEqual(this.@{0}, (({1})other).@{0})",
                                member.name.text, self_);
            hash +=
                fmt::format("hash = hash * 31 + global::GcLab.Values.HashOf(this.@{});", member.name.text);
        }
        if (isClass) {
            add(fmt::format("{} bool HasSameData(object other) => {};", overridable(), same));
            same = "global::GcLab.Values.AreOfOneType(this, other) && HasSameData(other)";
        }
        const syntax::MemberDeclaration* own = ownEqualsOf(type_);
        if (base_ && (own || ownEqualsOf(*base_)))
            model_.reporter.refuse(declaration_.name.span,
                                   "a written 'Equals' in records that derive from one another");
        if (!own)
            add(fmt::format("public bool Equals({} other) => {};", self_, same));
        if (!has(type_, "GetHashCode", false))
            add(fmt::format("public override int GetHashCode() {{ {} return hash; }}", hash));
        add(fmt::format("public override bool Equals(object obj) => obj is {} other && Equals(other);",
                        self_));
        if (declaration_.isAnonymous)
            return;
        add(fmt::format(
            "public static bool operator ==({0} a, {0} b) => global::GcLab.Values.AreEqual(a, b);", self_));
        add(fmt::format("public static bool operator !=({0} a, {0} b) => !(a == b);", self_));
    }

    void addText(const Members& data) {
        std::string text = base_ ? "base.DataAsText()" : R"("")";
        for (const syntax::MemberDeclaration& member : data)
            if (isData(member) && member.modifiers.has(Modifier::Public) &&
                !member.modifiers.has(Modifier::Override))
                text += fmt::format(R"( + ", {0} = " + this.@{0})", member.name.text);
        add(fmt::format("{} string DataAsText() => {};", overridable(), text));
        if (!has(type_, "ToString", false))
            add(fmt::format(
                R"(public override string ToString() => "{}{{" + DataAsText().TrimStart(',') + " }}";)",
                declaration_.isAnonymous ? "" : std::string(declaration_.name.text) + ' '));
    }

    Model& model_;
    const TypeSymbol& type_;
    const syntax::TypeDeclaration& declaration_;
    const std::string self_;
    /// Null unless it is a record.
    const TypeSymbol* base_;
    Members members_;
};

}  // namespace

const std::vector<syntax::MemberDeclaration>& impliedMembersOfRecord(Model& model, const TypeSymbol& type) {
    return RecordWriter(model, type).write();
}

}  // namespace gclab::language
