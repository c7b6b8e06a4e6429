//! JSON text (RFC 8259) to and from a [`Value`], in far fewer wasm bytes than serde.

use super::Value;
use crate::math::check::quote;
use crate::{Error, ErrorKind, Result};

/// How deep lists and objects may nest. It bounds the recursion of everything that walks a value.
const MAX_DEPTH: usize = 100;

impl Value {
    /// Reads strict JSON, after an optional byte order mark.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser { text: text.strip_prefix('\u{feff}').unwrap_or(text), at: 0 };
        let value = parser.value(0)?;
        parser.skip_space();
        if parser.peek().is_some() { Err(parser.expected("the end of the text")) } else { Ok(value) }
    }

    /// Compact JSON that parses back to the same bits. JSON has no NaN or infinity: they become `null`.
    pub(crate) fn to_json(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }

    fn write(&self, out: &mut String) {
        match self {
            Self::Bool(flag) => out.push_str(if *flag { "true" } else { "false" }),
            Self::Number(number) if number.is_finite() => out.push_str(&quote(*number)),
            Self::Null | Self::Number(_) => out.push_str("null"),
            Self::Text(text) => write_text(text, out),
            Self::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index > 0 { "," } else { "" });
                    item.write(out);
                }
                out.push(']');
            }
            Self::Object(fields) => {
                out.push('{');
                for (index, (key, value)) in fields.iter().enumerate() {
                    out.push_str(if index > 0 { "," } else { "" });
                    write_text(key, out);
                    out.push(':');
                    value.write(out);
                }
                out.push('}');
            }
        }
    }
}

fn write_text(text: &str, out: &mut String) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            '\n' => out.push_str("\\n"),
            '\0'..' ' => {
                let code = u32::from(character);
                out.push_str("\\u00");
                out.extend(
                    [code / 16, code % 16].into_iter().filter_map(|digit| char::from_digit(digit, 16)),
                );
            }
            _ => out.push(character),
        }
    }
    out.push('"');
}

struct Parser<'a> {
    text: &'a str,
    /// In bytes, always at the start of a character.
    at: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<char> {
        self.text.get(self.at..)?.chars().next()
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += if found { wanted.len_utf8() } else { 0 };
        found
    }

    fn skip_space(&mut self) {
        while let Some(' ' | '\t' | '\n' | '\r') = self.peek() {
            self.at += 1;
        }
    }

    fn take_after_space(&mut self, wanted: char) -> bool {
        self.skip_space();
        self.take(wanted)
    }

    #[cold]
    fn fail(&self, state: &str, cause: &str) -> Error {
        let (mut line, mut column) = (1_usize, 1_usize);
        for character in self.text.get(..self.at).unwrap_or_default().chars() {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        Error::new("", format!("the JSON {state} at line {line}, column {column}: {cause}"))
    }

    #[cold]
    fn expected(&self, what: &str) -> Error {
        match self.peek() {
            None => self.fail("is cut off", &format!("expected {what}")),
            Some(found) => {
                let mut cause = format!("expected {what}, got ");
                write_text(found.encode_utf8(&mut [0; 4]), &mut cause);
                self.fail("is not valid", &cause)
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        self.skip_space();
        match self.peek() {
            Some('[' | '{') if depth == MAX_DEPTH => Err(self
                .fail("nests too deeply", &format!("the limit is {MAX_DEPTH} levels"))
                .with_kind(ErrorKind::OverLimit)),
            Some('[') => self.list(depth + 1),
            Some('{') => self.object(depth + 1),
            Some('"') => self.string().map(Value::Text),
            Some('t') => self.word("true", Value::Bool(true)),
            Some('f') => self.word("false", Value::Bool(false)),
            Some('n') => self.word("null", Value::Null),
            Some('-' | '0'..='9') => self.number(),
            _ => Err(self.expected("a value")),
        }
    }

    fn word(&mut self, word: &str, value: Value) -> Result<Value> {
        if word.chars().all(|letter| self.take(letter)) { Ok(value) } else { Err(self.expected(word)) }
    }

    fn list(&mut self, depth: usize) -> Result<Value> {
        self.at += 1;
        let mut items = Vec::new();
        while !self.take_after_space(']') {
            if !items.is_empty() && !self.take(',') {
                return Err(self.expected("a comma or ]"));
            }
            items.push(self.value(depth)?);
        }
        Ok(Value::List(items))
    }

    fn object(&mut self, depth: usize) -> Result<Value> {
        self.at += 1;
        let mut fields = Vec::new();
        while !self.take_after_space('}') {
            if !fields.is_empty() && !self.take(',') {
                return Err(self.expected("a comma or }"));
            }
            let key = self.string()?;
            if !self.take_after_space(':') {
                return Err(self.expected("a colon"));
            }
            fields.push((key, self.value(depth)?));
        }
        Ok(Value::Object(fields))
    }

    fn digits(&mut self) -> Result<()> {
        let start = self.at;
        while let Some('0'..='9') = self.peek() {
            self.at += 1;
        }
        if self.at > start { Ok(()) } else { Err(self.expected("a digit")) }
    }

    fn number(&mut self) -> Result<Value> {
        let start = self.at;
        self.take('-');
        if !self.take('0') {
            self.digits()?;
        }
        if self.take('.') {
            self.digits()?;
        }
        if self.take('e') || self.take('E') {
            if !self.take('+') {
                self.take('-');
            }
            self.digits()?;
        }
        match crate::decimal::parse(self.text.get(start..self.at).unwrap_or_default()) {
            number if number.is_finite() => Ok(Value::Number(number)),
            _ => {
                self.at = start;
                Err(self.fail("is not valid", "the number is too large"))
            }
        }
    }

    fn string(&mut self) -> Result<String> {
        if !self.take_after_space('"') {
            return Err(self.expected("a name in double quotes"));
        }
        let mut text = String::new();
        while !self.take('"') {
            match self.peek() {
                None | Some('\0'..' ') => return Err(self.expected("a closing quote")),
                Some(character) => {
                    self.at += character.len_utf8();
                    text.push(if character == '\\' { self.escape()? } else { character });
                }
            }
        }
        Ok(text)
    }

    fn escape(&mut self) -> Result<char> {
        let character = match self.peek() {
            Some(same @ ('"' | '\\' | '/')) => same,
            Some('b') => '\u{8}',
            Some('f') => '\u{c}',
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            Some('u') => return self.unicode_escape(),
            _ => return Err(self.expected("an escape such as \\n or \\\\")),
        };
        self.at += 1;
        Ok(character)
    }

    /// `JSON.stringify` writes half of a surrogate pair as it is. That becomes U+FFFD.
    fn unicode_escape(&mut self) -> Result<char> {
        self.at += 1;
        let mut code = self.code_unit()?;
        let after = self.at;
        if (0xd800..0xdc00).contains(&code) && self.take('\\') {
            match self.take('u').then(|| self.code_unit()).transpose()? {
                Some(low @ 0xdc00..0xe000) => code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00),
                _ => self.at = after,
            }
        }
        Ok(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn code_unit(&mut self) -> Result<u32> {
        let mut code = 0;
        for _ in 0..4 {
            let digit = self.peek().and_then(|digit| digit.to_digit(16));
            code = code * 16 + digit.ok_or_else(|| self.expected("a hexadecimal digit"))?;
            self.at += 1;
        }
        Ok(code)
    }
}
