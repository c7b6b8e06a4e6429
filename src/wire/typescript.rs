//! Writes descriptions as TypeScript: their types, and the decoders of packed results.

use std::fmt::Write;

use super::shape::{Body, Declaration, Member, Presence, Shape};

/// Which of a value's forms a type is for. Its number is its place in [`Leaf::types`](super::shape::Leaf).
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Given,
    Returned,
    Written,
}

/// The name of a kind that JavaScript never sees.
const HIDDEN: &str = "never";

/// A file of declarations. Each name is declared once, in the form in which it is first met.
#[derive(Default)]
pub(crate) struct Module {
    declared: Vec<&'static str>,
    pub text: String,
}

/// `Job` from `Job<Point = VectorInput>`.
fn bare(name: &str) -> &str {
    name.split('<').next().unwrap_or(name)
}

fn comment(doc: &str) -> String {
    match doc.lines().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [line] => format!("/**{line} */\n"),
        ref lines => {
            format!("/**\n{} */\n", lines.iter().map(|line| format!(" *{line}\n")).collect::<String>())
        }
    }
}

fn quoted(names: &[&str], separator: &str) -> String {
    names.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(separator)
}

fn braces(lines: &str) -> String {
    format!("{{\n{}}}", lines.lines().map(|line| format!("  {line}\n")).collect::<String>())
}

/// A record's own lines, and the other types that it is intersected with.
#[derive(Default)]
struct Parts {
    lines: String,
    bases: Vec<String>,
    choices: Vec<String>,
}

impl Parts {
    fn intersection(&self) -> String {
        let own = (!self.lines.is_empty()).then(|| braces(&self.lines));
        let choices = self.choices.iter().map(|choice| format!("({choice})"));
        self.bases.iter().cloned().chain(choices).chain(own).collect::<Vec<_>>().join(" & ")
    }
}

impl Module {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.declared.iter().map(|name| bare(name))
    }

    /// The type of `shape`, with what that names declared.
    pub fn type_of(&mut self, shape: &Shape, form: Form) -> String {
        match shape {
            Shape::Leaf(leaf) => leaf.types[form as usize].into(),
            Shape::OrNull(inner) => format!("{} | null", self.type_of(inner, form)),
            Shape::List(item) => {
                let item = self.type_of(item, form);
                let item = if item.contains('|') { format!("({item})") } else { item };
                format!("{}{item}[]", if form == Form::Given { "readonly " } else { "" })
            }
            Shape::Entries(item) => format!("Readonly<Record<string, {}>>", self.type_of(item, form)),
            Shape::Declared(declaration) => self.declare(&declaration(), &[], form),
        }
    }

    /// `kinds` are the values that its `kind` may have, if it is one of a choice.
    fn declare(&mut self, declaration: &Declaration, kinds: &[&str], form: Form) -> String {
        let Declaration { name, doc, body } = declaration;
        if self.declared.contains(name) {
            return bare(name).into();
        }
        self.declared.extend(Some(name).filter(|name| !name.is_empty()));
        let mut interface = None;
        let text = match body {
            Body::Record { members, either } => {
                let mut parts = Parts::default();
                if !kinds.is_empty() {
                    let doc = comment(if name.is_empty() { doc } else { "" });
                    parts.lines = format!("{doc}kind: {};\n", quoted(kinds, " | "));
                }
                self.gather(members, either, form, &mut parts);
                let extends = if parts.bases.is_empty() {
                    String::new()
                } else {
                    format!("extends {} ", parts.bases.join(", "))
                };
                interface = parts
                    .choices
                    .is_empty()
                    .then(|| format!("interface {name} {extends}{}", braces(&parts.lines)));
                parts.intersection()
            }
            Body::Kinds(kinds) => self.union(kinds, form),
            Body::Names(names) => quoted(names, " | "),
            Body::Alias(shape, others) if form == Form::Given && !others.is_empty() => {
                format!("{} | {others}", self.type_of(shape, form))
            }
            Body::Alias(shape, _) => self.type_of(shape, form),
        };
        if name.is_empty() {
            return text;
        }
        let declaration = interface.unwrap_or(format!("type {name} = {text};"));
        _ = writeln!(self.text, "{}export {declaration}\n", comment(doc));
        bare(name).into()
    }

    fn union(&mut self, kinds: &[(&'static str, Declaration)], form: Form) -> String {
        let mut types = Vec::new();
        for (kind, declaration) in kinds.iter().filter(|(_, declaration)| declaration.name != HIDDEN) {
            let shares_name = |(other, its): &&(&str, Declaration)| {
                other == kind || !its.name.is_empty() && its.name == declaration.name
            };
            let names: Vec<_> = kinds.iter().filter(shares_name).map(|other| other.0).collect();
            if names[0] == *kind {
                types.push(self.declare(declaration, &names, form));
            }
        }
        types.join(" | ")
    }

    fn gather(&mut self, members: &[Member], either: &[&[&str]], form: Form, parts: &mut Parts) {
        let is_exclusive = |member: &&Member| either.iter().any(|group| group.contains(&member.key));
        let branch = |group: &&[&str]| {
            let line = |member: &Member| match group.iter().position(|key| *key == member.key) {
                Some(place) => self.line(member, place == 0, form),
                None => format!("{}?: undefined;\n", member.key),
            };
            braces(&members.iter().filter(is_exclusive).map(line).collect::<String>())
        };
        let branches: Vec<_> = either.iter().map(branch).collect();
        parts.choices.extend((!branches.is_empty()).then(|| branches.join(" | ")));
        for member in members.iter().filter(|member| !is_exclusive(member)) {
            match flattened(member) {
                Some(Declaration { name: "", body: Body::Record { members, either }, .. }) => {
                    self.gather(&members, either, form, parts);
                }
                Some(Declaration { body: Body::Record { .. }, .. }) => {
                    parts.bases.push(self.type_of(&member.shape, form))
                }
                Some(_) => parts.choices.push(self.type_of(&member.shape, form)),
                None => parts.lines += &self.line(member, member.presence == Presence::Required, form),
            }
        }
    }

    fn line(&mut self, member: &Member, is_required: bool, form: Form) -> String {
        let own = self.type_of(&member.shape, form);
        let text =
            if member.typescript.is_empty() || form == Form::Written { &own } else { member.typescript };
        let (doc, key) = (comment(member.doc), member.key);
        match form {
            _ if is_required => format!("{doc}{key}: {text};\n"),
            Form::Given => format!("{doc}{key}?: {text} | undefined;\n"),
            _ if member.presence == Presence::Defaulted => format!("{doc}{key}: {text};\n"),
            _ => format!("{doc}{key}?: {text};\n"),
        }
    }

    /// The expression that takes a `shape` from `answer`, with the functions that it calls declared.
    pub fn decoder(&mut self, shape: &Shape) -> String {
        let declaration = match shape {
            Shape::Leaf(leaf) => return leaf.decoder.into(),
            Shape::OrNull(inner) => return format!("answer.boolean() ? {} : null", self.decoder(inner)),
            Shape::List(item) => return format!("answer.list(() => {})", self.decoder(item)),
            Shape::Entries(item) => {
                return format!(
                    "Object.fromEntries(answer.list(() => [answer.text(), {}]))",
                    self.decoder(item)
                );
            }
            Shape::Declared(declaration) => declaration(),
        };
        let name = match &declaration.body {
            Body::Alias(shape, _) => return self.decoder(shape),
            _ => bare(declaration.name),
        };
        if self.declared.contains(&name) {
            return format!("read{name}(answer)");
        }
        self.declared.extend(Some(name).filter(|name| !name.is_empty()));
        let body = match declaration.body {
            Body::Record { members, .. } => {
                self.statements(None, &spread(members).iter().collect::<Vec<_>>())
            }
            Body::Kinds(kinds) => self.switch(kinds, &[]),
            Body::Names(names) => format!("return [{}][answer.number()];\n", quoted(names, ", ")),
            Body::Alias(..) => String::new(),
        };
        if name.is_empty() {
            return format!("((): any => {})()", braces(&body));
        }
        _ = writeln!(self.text, "export function read{name}(answer: Answer): any {}\n", braces(&body));
        format!("read{name}(answer)")
    }

    /// One object literal holds the fields up to the first that may be left out, so that results share a shape.
    fn statements(&mut self, kind: Option<&str>, members: &[&Member]) -> String {
        if let Some(Declaration { body: Body::Kinds(kinds), .. }) =
            members.first().and_then(|first| flattened(first))
        {
            return self.switch(kinds, &members[1..]);
        }
        let (mut literal, mut later) =
            (kind.map(|kind| format!("kind: \"{kind}\",\n")).unwrap_or_default(), String::new());
        for member in members {
            assert!(member.presence != Presence::Flat, "in a result, a choice of kinds comes first");
            let (key, value) = (member.key, self.decoder(&member.shape));
            _ = match member.presence {
                Presence::Omissible => writeln!(later, "if (answer.boolean()) it.{key} = {value};"),
                _ if later.is_empty() => writeln!(literal, "{key}: {value},"),
                _ => writeln!(later, "it.{key} = {value};"),
            };
        }
        format!("const it: any = {};\n{later}return it;\n", braces(&literal))
    }

    fn switch(&mut self, kinds: Vec<(&str, Declaration)>, shared: &[&Member]) -> String {
        let mut cases = String::new();
        for (index, (kind, declaration)) in kinds.into_iter().enumerate() {
            let Body::Record { members, .. } = declaration.body else { panic!("a kind is a record") };
            let own = spread(members);
            let members: Vec<_> = own.iter().chain(shared.iter().copied()).collect();
            _ = writeln!(cases, "case {index}: {}", braces(&self.statements(Some(kind), &members)));
        }
        format!("switch (answer.number()) {}\n", braces(&cases))
    }
}

fn flattened(member: &Member) -> Option<Declaration> {
    match member.shape {
        Shape::Declared(declaration) if member.presence == Presence::Flat => Some(declaration()),
        _ => None,
    }
}

/// The members, with those of each flat record in its place.
fn spread(members: Vec<Member>) -> Vec<Member> {
    let open = |member: Member| match flattened(&member) {
        Some(Declaration { body: Body::Record { members, .. }, .. }) => spread(members),
        _ => vec![member],
    };
    members.into_iter().flat_map(open).collect()
}
