//! Rewrites LaTeX, and Wolfram's escapes, as plain characters that keep their places in the text.

use super::characters::{greek_letter, in_name};
use super::errors::{DEEPEST, NO_CONDITIONS, mistake, too_deep};
use super::functions::FUNCTIONS;
use super::text::{Placed, starts_with, without_indent};
use crate::Error;
use crate::math::text::has;

/// Follows a name whose braces showed where it ends, such as `v_{0x}` or `\text{speed}`.
pub(super) const END_OF_NAME: char = '\u{2063}';
/// Comes before the base of a logarithm.
pub(super) const BASE: char = '⌄';
/// A function of a degree and a value, from `\sqrt[n]{x}`.
pub(super) const ROOT: char = '⎷';

/// Commands, and the text that each stands for. `⟮ ⟯` group, but are not a function's brackets.
const SYMBOLS: [(&str, &str); 18] = [
    ("cdot times ast cdotp Times InvisibleTimes", "*"),
    ("div Divide", "/"),
    ("lfloor LeftFloor", "⌊"),
    ("rfloor RightFloor", "⌋"),
    ("lceil LeftCeiling", "⌈"),
    ("rceil RightCeiling", "⌉"),
    ("lvert", "⟮|"),
    ("rvert", "|⟯"),
    ("vert mid |", "|"),
    ("lbrace {", "{"),
    ("rbrace }", "}"),
    ("lbrack", "["),
    ("rbrack", "]"),
    ("degree Degree", "°"),
    ("ExponentialE exponentialE", " e "),
    ("bmod", " mod "),
    ("coloneqq", "="),
    (
        ", ; : ! > \\ ( ) [ ] quad qquad space thinspace enspace displaystyle textstyle rm big Big bigg Bigg \
         bigl bigr Bigl Bigr biggl biggr Biggl Biggr",
        " ",
    ),
];
const FONTS: &str =
    "operatorname mathrm mathit mathbf mathsf mathtt mathop text textrm textit mbox boldsymbol";
/// Commands for functions that are helpers.
pub(super) const HELPER_COMMANDS: &str = "sgn coth sech csch";
const CONDITIONS: &str = "le leq ge geq lt gt ne neq";

/// The plain form of `chars`, and the first mistake in them.
pub(super) fn rewrite(chars: &[Placed]) -> (Vec<Placed>, Option<Error>) {
    // Wikipedia wraps each equation so.
    let chars = match chars {
        [('{', _), inside @ .., ('}', _)] if starts_with(inside, "\\displaystyle") => inside,
        _ => chars,
    };
    let dollars = chars.iter().filter(|&&(c, _)| c == '$').count();
    let mut rewriter =
        Rewriter { rest: chars, plain: Vec::new(), fault: None, depth: 0, paired_dollars: dollars % 2 == 0 };
    while !rewriter.rest.is_empty() {
        rewriter.item();
    }
    (rewriter.plain, rewriter.fault)
}

pub(super) fn is_in(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| entry == name)
}

struct Rewriter<'a> {
    rest: &'a [Placed],
    plain: Vec<Placed>,
    fault: Option<Error>,
    depth: usize,
    paired_dollars: bool,
}

impl Rewriter<'_> {
    fn put(&mut self, text: &str, at: usize) {
        self.plain.extend(text.chars().map(|c| (c, at)));
    }

    fn refuse(&mut self, what: &str, at: usize, advice: &str) {
        self.fault.get_or_insert_with(|| mistake(what, at, advice));
    }

    /// Skips `text`, and any spaces before it, if it is next.
    fn eat(&mut self, text: &str) -> bool {
        let rest = without_indent(self.rest);
        let found = starts_with(rest, text);
        if found {
            self.rest = &rest[text.len()..];
        }
        found
    }

    /// What has been written, without the gap at its end.
    fn written(&self) -> &[Placed] {
        let gap = self.plain.iter().rev().take_while(|&&(c, _)| c == ' ' || c == END_OF_NAME).count();
        &self.plain[..self.plain.len() - gap]
    }

    fn follows_digit(&self) -> bool {
        let mut name = self.written().iter().rev().map_while(|&(c, _)| in_name(c));
        name.next().is_some_and(|c| c.is_ascii_digit()) && name.all(|c| c.is_ascii_digit())
    }

    /// One character, or one command with its arguments. Every cycle of the recursion passes through here.
    fn item(&mut self) {
        let Some((&(c, at), rest)) = self.rest.split_first() else { return };
        self.rest = rest;
        if self.depth > DEEPEST {
            self.fault.get_or_insert_with(|| too_deep(at));
            self.rest = &[];
            return;
        }
        self.depth += 1;
        match c {
            '\\' => self.command(at),
            '_' => self.subscript(at),
            '^' if self.eat("\\circ") || self.eat("{\\circ}") => self.put("°", at),
            '*' if (self.follows_digit() || matches!(self.plain.last(), Some(('.', _)))) && self.eat("^") => {
                self.put("e", at);
            }
            '$' if self.paired_dollars => self.put(" ", at),
            '&' if starts_with(without_indent(rest), "=") => {}
            '~' if !self.written().is_empty() => self.put(" ", at),
            _ => self.plain.push((c, at)),
        }
        self.depth -= 1;
    }

    /// Rewrites up to the `close` of a bracket that has been opened, and skips it.
    fn until(&mut self, close: char, at: usize) {
        let mut braces = 0;
        while let Some(&(c, _)) = self.rest.first() {
            if c == close && braces == 0 {
                self.rest = &self.rest[1..];
                return;
            }
            braces += i32::from(c == '{') - i32::from(c == '}');
            self.item();
        }
        self.refuse("has an unclosed bracket in the command", at, &format!("; add \"{close}\""));
    }

    /// A group in braces, or one item as in `\frac12`, written between `open` and `close`.
    fn argument(&mut self, open: &str, close: &str, at: usize) {
        self.put(open, at);
        let start = self.plain.len();
        if self.eat("{") {
            self.until('}', at);
        } else {
            self.rest = without_indent(self.rest);
            self.item();
        }
        if self.written().len() <= start {
            self.refuse("has a command that lacks an argument", at, "; put a value in { }");
        }
        self.put(close, self.plain.last().map_or(at, |&(_, last)| last));
    }

    fn subscript(&mut self, at: usize) {
        let next = self.rest.first().map_or(' ', |&(c, _)| c);
        let written = self.written();
        let length = written.len();
        let name = written.iter().rev().take_while(|&&(c, _)| in_name(c).is_some()).count();
        let follows_gap = length < self.plain.len();
        let follows_log = name >= 3 && starts_with(&written[length - 3..], "log");
        if follows_log && (follows_gap || next == '{' || (name == 3 && next.is_ascii_digit())) {
            self.plain.push((BASE, at));
            // People write `log_10` for `log_{10}`.
            return if self.eat("10") { self.put("⟮10⟯", at) } else { self.argument("⟮", "⟯", at) };
        }
        let follows_command = follows_gap && self.plain[length].1 == self.plain[length.max(1) - 1].1;
        if name == 0 || !(follows_command || next == '{' || next == '\\') {
            return self.put("_", at);
        }
        self.plain.truncate(length);
        self.argument("_", "", at);
        for (c, at) in self.plain.split_off(length.min(self.plain.len())) {
            if in_name(c).is_some() {
                self.plain.push((c, at));
            } else if !matches!(c, ' ' | ',' | END_OF_NAME) {
                self.refuse("has a subscript that is not part of a name", at, "; use letters and digits");
            }
        }
        self.plain.push((END_OF_NAME, at));
    }

    /// The name after a backslash: letters, one sign, or Wolfram's `[Name]`.
    fn command_name(&mut self) -> String {
        let letters = |chars: &[Placed]| -> String {
            chars.iter().map(|&(c, _)| c).take_while(char::is_ascii_alphabetic).take(32).collect()
        };
        let Some((&(first, _), inner)) = self.rest.split_first() else { return " ".to_owned() };
        let (name, escape) = (letters(self.rest), letters(inner));
        let is_escape = first == '[' && escape.len() > 1 && starts_with(&inner[escape.len()..], "]");
        let (length, name) = if is_escape {
            let greek = match escape.strip_prefix("Capital") {
                Some(capital) => capital.to_owned(),
                None => escape.trim_start_matches("Curly").to_ascii_lowercase(),
            };
            (escape.len() + 2, if greek_letter(&greek).is_some() { greek } else { escape })
        } else if name.is_empty() {
            (1, first.to_string())
        } else {
            (name.len(), name)
        };
        self.rest = &self.rest[length..];
        name
    }

    fn command(&mut self, at: usize) {
        let is_escape = starts_with(self.rest, "[");
        let name = self.command_name();
        match name.as_str() {
            " " => self.put(" ", at),
            "left" | "right" | "mleft" | "mright" => {
                if self.eat("|") || self.eat("\\vert") || self.eat("\\|") {
                    self.put(if name.ends_with("left") { "⟮|" } else { "|⟯" }, at);
                } else if self.eat(".") {
                    self.put(if name.ends_with("left") { "(" } else { ")" }, at);
                }
            }
            "frac" | "dfrac" | "tfrac" | "cfrac" => self.fraction(at),
            "sqrt" if self.eat("[") => {
                self.plain.extend([(ROOT, at), ('(', at)]);
                self.until(']', at);
                self.argument(" ,⟮", "⟯)", at);
            }
            "sqrt" => self.argument("√(", ")", at),
            font if is_in(FONTS, font) => {
                self.eat("*");
                self.argument(" ", "\u{2063}", at);
            }
            _ => self.symbol(&name, is_escape, at),
        }
    }

    fn fraction(&mut self, at: usize) {
        if starts_with(self.rest, "{d}{dt}") {
            self.refuse("has a derivative", at, "; write its result");
        }
        let (follows_digit, start) = (self.follows_digit(), self.plain.len());
        let is_exponent = self.written().iter().rev().find(|(c, _)| !c.is_ascii_digit());
        let is_exponent = matches!(is_exponent, Some(('^' | '_' | '.', _)));
        self.argument("⟮⟮", "⟯", at);
        self.argument("/⟮", "⟯⟯", at);
        let is_numeric = self.plain[start..].iter().all(|&(c, _)| c.is_ascii_digit() || has("⟮⟯/ ", c));
        if follows_digit && !is_exponent && is_numeric {
            self.refuse("has a mixed number or a product", at, "; put + or \\cdot before the fraction");
        }
    }

    fn symbol(&mut self, name: &str, is_escape: bool, at: usize) {
        if let Some((_, text)) = SYMBOLS.iter().find(|(names, _)| is_in(names, name)) {
            self.put(text, at);
        } else if let Some(letter) = greek_letter(name.strip_prefix("var").unwrap_or(name)) {
            self.plain.extend([(' ', at), (letter, at)]);
            // `\Delta t` and Wolfram's `\[Omega]0` are single names.
            if letter == 'Δ' {
                self.rest = without_indent(self.rest);
            } else if !is_escape {
                self.put(" ", at);
            }
        } else if is_in(HELPER_COMMANDS, name) || FUNCTIONS.iter().any(|&(known, _)| known == name) {
            self.put(&format!(" {name} "), at);
        } else {
            let advice = if is_in(CONDITIONS, name) { NO_CONDITIONS } else { "" };
            self.refuse(&format!("has an unknown command \"\\{name}\""), at, advice);
            self.put(" ", at);
        }
    }
}
