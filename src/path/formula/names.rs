//! What a word means: `t`, a parameter, a built-in name, or several of them run together.

use crate::math::text::split;
use std::f64::consts::{E, FRAC_PI_2, FRAC_PI_4, PI, SQRT_2, TAU};

use super::characters::{in_name, plain, starts_name, symbol};
use super::errors::mistake;
use super::functions::{FUNCTIONS, Function};
use super::token::Kind;
use crate::math::check;
use crate::math::nearest::nearest;
use crate::{Error, ErrorKind, Result};

pub(super) const MOST_PARAMS: usize = 256;
pub(super) const LONGEST_NAME: usize = 64;

const CONSTANTS: [(&str, f64); 5] = [("pi", PI), ("tau", TAU), ("e", E), ("π", PI), ("τ", TAU)];
const C_CONSTANTS: [(&str, f64); 5] =
    [("M_PI", PI), ("M_PI_2", FRAC_PI_2), ("M_PI_4", FRAC_PI_4), ("M_E", E), ("M_SQRT2", SQRT_2)];
const NAMESPACES: &str =
    "math mathf fmath np numpy std core f32 f64 consts numbers libm glm system unityengine";

/// Refuses parameters that a formula could not name or use.
pub(crate) fn check_params(params: &[(String, f64)]) -> Result<()> {
    if params.len() > MOST_PARAMS {
        return Err(check::refuse("params", "at most 256 in number", params.len() as f64)
            .with_kind(ErrorKind::OverLimit));
    }
    let names = Names::new(params, Reading::Core);
    for (index, ((written, value), (name, _))) in params.iter().zip(&names.params).enumerate() {
        let is_name = name.starts_with(starts_name) && name.chars().all(|c| in_name(c).is_some());
        let fault = if written.is_empty() {
            return Err(Error::of(ErrorKind::Syntax, "params", "has an empty name"));
        } else if !is_name || name.chars().count() > LONGEST_NAME {
            "is not a usable name; use up to 64 letters, digits and \"_\", starting with a letter"
        } else if name == "t" {
            "cannot be set, because t is the time; choose another name"
        } else if names.params[..index].iter().any(|(earlier, _)| earlier == name) {
            "is given twice"
        } else {
            check::finite(written, *value).map_err(|error| error.within("params"))?;
            continue;
        };
        return Err(Error::of(ErrorKind::Syntax, &format!("params.{}", shortened(written)), fault));
    }
    Ok(())
}

pub(super) fn is_namespace(word: &str) -> bool {
    NAMESPACES.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}

/// Which words a formula may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    /// The frozen language. A name added to it could change how a saved formula splits.
    Core,
    /// Also LaTeX, and the words of other languages.
    Pasted,
    /// The formula behind a helper.
    Recipe,
}

/// The names that one formula may use.
pub(super) struct Names {
    params: Vec<(String, f64)>,
    /// By parameter, what its other spellings have in common.
    symbols: Vec<String>,
    pub reading: Reading,
    pub reads_past_mistakes: bool,
}

impl Names {
    pub(super) fn new(params: &[(String, f64)], reading: Reading) -> Self {
        let spelling = |name: &str| name.chars().filter_map(plain).map(|c| in_name(c).unwrap_or(c)).collect();
        let params: Vec<(String, f64)> =
            params.iter().map(|(name, value)| (spelling(name), *value)).collect();
        let symbols =
            params.iter().filter(|_| reading == Reading::Pasted).map(|(name, _)| symbol(name)).collect();
        Self { params, symbols, reading, reads_past_mistakes: false }
    }

    pub(super) fn param(&self, word: &str) -> Option<Kind> {
        self.params.iter().position(|(name, _)| name == word).map(|index| self.param_at(index))
    }

    fn param_at(&self, index: usize) -> Kind {
        Kind::Parameter(index, self.params[index].1)
    }

    /// Whether the parameters keep other languages from giving `word` a meaning.
    pub(super) fn is_taken(&self, word: &str) -> bool {
        self.param(word).is_some() || self.may_be_amplitude(word)
    }

    /// Books write `Asin(t)` for A·sin(t), and C# for the inverse sine.
    fn may_be_amplitude(&self, word: &str) -> bool {
        matches!(word, "Asin" | "Acos" | "Atan") && self.param("A").is_some()
    }

    /// The names in `word`, each with its place in the word in characters. A word `in_code`, as after
    /// `Math.`, is one built-in name. One that is `called` has a bracket after it. `at` is its place in the formula.
    /// A `loose` reading also takes `E` for e, and a parameter in another spelling.
    pub(super) fn read(
        &self,
        word: &str,
        in_code: bool,
        called: bool,
        at: usize,
        loose: bool,
    ) -> Result<Vec<(Kind, usize)>> {
        let whole = if in_code { built_in(word, true) } else { self.single(word, loose) };
        if let Some(kind) = whole.or_else(|| spelt_as_in_c(word)) {
            if self.may_be_amplitude(word) && !in_code && matches!(kind, Kind::Function(..)) {
                let advice = format!("; write A*{0} or a{0}", split(word, 1).1);
                return Err(mistake(&format!("has an ambiguous name \"{word}\""), at, &advice));
            }
            return Ok(vec![(kind, 0)]);
        }
        if in_code || word.chars().count() > LONGEST_NAME {
            return Err(self.unknown(word, called, at));
        }
        self.split(word, called, at, loose)
    }

    pub(super) fn single(&self, word: &str, loose: bool) -> Option<Kind> {
        let twin = match word {
            "t" => return Some(Kind::Time(1.0)),
            "π" => self.param("pi"),
            "τ" => self.param("tau"),
            _ => None,
        };
        let exact = self.param(word).or(twin).or_else(|| built_in(word, false));
        if exact.is_some() || !loose {
            return exact;
        }
        let wanted = symbol(word);
        let respelt = self.symbols.iter().position(|symbol| *symbol == wanted);
        respelt.map(|index| self.param_at(index)).or((word == "E").then_some(Kind::Constant(E)))
    }

    /// Reads `word` as names side by side, if there is exactly one way to.
    fn split(&self, word: &str, called: bool, at: usize, loose: bool) -> Result<Vec<(Kind, usize)>> {
        let cuts: Vec<usize> = word.char_indices().map(|(byte, _)| byte).chain([word.len()]).collect();
        let length = cuts.len() - 1;
        let longest = self.params.iter().fold("arctan2".len(), |most, (name, _)| most.max(name.len() + 1));
        // For each place: in how many ways the rest can be read, and the first name of one of them.
        let mut readings = vec![(0_u8, Kind::End, length); length + 1];
        readings[length].0 = 1;
        for start in (0..length).rev() {
            for end in start + 1..=length.min(start + longest) {
                let ways = readings[end].0;
                let found = if ways > 0 {
                    self.single(split(split(word, cuts[end]).0, cuts[start]).1, loose)
                } else {
                    None
                };
                let Some(kind) = found else { continue };
                // `sine` is a misspelling, not sin(e).
                if !(matches!(kind, Kind::Function(..))
                    && (split(word, cuts[end]).1 == "e" || (loose && split(word, cuts[end]).1 == "E")))
                {
                    readings[start] = (readings[start].0.saturating_add(ways), kind, end);
                }
            }
        }
        match readings[0].0 {
            0 => return Err(self.unknown(word, called, at)),
            1 => {}
            _ => {
                let advice = "; it splits into names in more than one way, so put * between them";
                return Err(mistake(&format!("has an ambiguous name \"{word}\""), at, advice));
            }
        }
        let (mut names, mut start) = (Vec::new(), 0);
        while start < length {
            names.push((readings[start].1, start));
            start = readings[start].2;
        }
        Ok(names)
    }

    fn unknown(&self, word: &str, called: bool, at: usize) -> Error {
        let mut known = vec!["t"];
        known.extend(self.params.iter().map(|(name, _)| name.as_str()));
        known.extend(CONSTANTS.iter().map(|(name, _)| name));
        known.extend(FUNCTIONS.iter().map(|(name, _)| name));
        let word = shortened(word);
        let (stem, tail) = split(&word, word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        let advice = match (self.single(stem, false).filter(|_| !called), nearest(&word, &known)) {
            (Some(Kind::Function(..)), _) if !tail.is_empty() => format!("; did you mean {stem}({tail})?"),
            (Some(_), _) if !tail.is_empty() => format!("; write {stem}*{tail} or {stem}^{tail}"),
            (_, Some(name)) if name != word => format!("; did you mean \"{name}\"?"),
            _ if called => "; it is neither built in nor in params".to_owned(),
            _ => "; the time is t, and other names need a value in params".to_owned(),
        };
        let what = if called { "function" } else { "name" };
        mistake(&format!("has an unknown {what} \"{word}\""), at, &advice)
    }
}

fn built_in(word: &str, in_code: bool) -> Option<Kind> {
    if let Some(&(_, value)) = CONSTANTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        return (in_code || word != "E").then_some(Kind::Constant(value));
    }
    let index = FUNCTIONS.iter().position(|(name, _)| name.eq_ignore_ascii_case(word))?;
    let (name, function) = &FUNCTIONS[index];
    Some(if in_code && *function == Function::Log {
        built_in("ln", true)?
    } else {
        Kind::Function(name, *function)
    })
}

/// `M_PI`, and functions of floats such as `sinf`. C's `modf` is not `mod`.
fn spelt_as_in_c(word: &str) -> Option<Kind> {
    let constant =
        C_CONSTANTS.iter().find(|(name, _)| *name == word).map(|&(_, value)| Kind::Constant(value));
    let function = word.strip_suffix('f').filter(|&stem| stem != "mod").and_then(|stem| built_in(stem, true));
    constant.or(function.filter(|kind| matches!(kind, Kind::Function(..))))
}

/// Cuts a name down to a length that a message can quote.
fn shortened(name: &str) -> String {
    name.chars().take(LONGEST_NAME + 1).collect()
}
