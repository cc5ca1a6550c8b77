//! Compares a `printf` or `scanf` format with the arguments that follow it.

use ranklab_trace::{Value, text};

use super::Checker;
use crate::ast::Format;
use crate::source::Span;
use crate::tree::NodeId;
use crate::types::{Float, Integer, Shape, Ty};

/// One use of an argument.
struct Conversion {
    /// As written, such as `%5.2f`.
    spelling: String,
    wanted: Ty,
    /// The argument is the address of a `wanted`; of anything, if that is `void`.
    by_address: bool,
}

enum Problem {
    Unknown(String),
    /// Legal, but beyond this check: numbered arguments.
    Unchecked,
}

impl Checker<'_, '_> {
    pub(super) fn check_format(&mut self, format: Format, callee: Span, arguments: &[NodeId]) {
        let (Some(&string), Some(values)) =
            (arguments.get(format.string), arguments.get(format.first_value..))
        else {
            return;
        };
        let Some(text) = self.literal_text(string) else { return };
        let (span, callee) = (self.span(string), self.context.quote(callee));
        let conversions = match conversions(text, format.scans) {
            Ok(conversions) => conversions,
            Err(Problem::Unchecked) => return,
            Err(Problem::Unknown(spelling)) => {
                return self.context.warn(
                    span,
                    text!("cc-format-unknown", callee = callee, conversion = Value::Code(spelling)),
                );
            }
        };
        for (conversion, value) in conversions.iter().zip(values) {
            self.check_conversion(conversion, *value, format.scans);
        }
        let counted =
            |text: ranklab_trace::Text| text.with("wanted", conversions.len()).with("given", values.len());
        if let Some(unfed) = conversions.get(values.len()) {
            self.context
                .warn(span, counted(text!("cc-format-too-few", conversion = Value::code(&unfed.spelling))));
        } else if let Some(&extra) = values.get(conversions.len()) {
            let text = counted(text!("cc-format-too-many", value = self.quote(extra)));
            self.context.note_once(ranklab_trace::Kind::Compile, self.span(extra), text);
        }
    }

    fn check_conversion(&mut self, conversion: &Conversion, value: NodeId, scans: bool) {
        let (types, ty) = (&self.module.types, self.ty(value));
        let pointee = types.pointee(ty).map(|pointee| types.innermost(pointee));
        let is_alike = |given: Ty| match (types.integer(given), types.integer(conversion.wanted)) {
            (Some(given), Some(wanted)) => given.bits() == wanted.bits(),
            _ => types.shape(given) == types.shape(conversion.wanted),
        };
        let fits = match (conversion.by_address, pointee) {
            (true, Some(pointee)) => {
                types.is_void(pointee) || types.is_void(conversion.wanted) || is_alike(pointee)
            }
            (true, None) => false,
            (false, _) if types.shape(ty) == Shape::Float(Float::Single) => is_alike(Ty::DOUBLE),
            (false, _) => is_alike(self.promoted_type(value)),
        };
        if fits {
            return;
        }
        let suited = if scans {
            pointee.and_then(|pointee| self.conversion_for(pointee, true))
        } else {
            self.conversion_for(ty, false)
        };
        let remedy = match suited {
            _ if conversion.by_address && scans && pointee.is_none() && self.is_object(value) => "address",
            _ if !conversion.by_address
                && pointee.is_some_and(|pointee| is_alike(pointee) && pointee != Ty::CHAR) =>
            {
                "dereference"
            }
            Some(_) if conversion.spelling != "*" => "conversion",
            _ => "other",
        };
        let wanted = if conversion.by_address {
            self.module.types.pointer_to(conversion.wanted)
        } else {
            conversion.wanted
        };
        let text = text!(
            "cc-format-mismatch",
            conversion = Value::code(&conversion.spelling),
            wanted = self.type_code(wanted),
            value = self.quote(value),
            given = self.type_code(ty),
            remedy = Value::variant(remedy),
            suited = Value::code(suited.unwrap_or_default())
        );
        self.context.warn(self.span(value), text);
    }

    fn conversion_for(&self, ty: Ty, scans: bool) -> Option<&'static str> {
        use Integer::*;
        let types = &self.module.types;
        Some(match (types.shape(ty), types.integer(ty)) {
            (Shape::Float(Float::Extended), _) => "%Lf",
            (Shape::Float(Float::Double), _) if scans => "%lf",
            (Shape::Float(_), _) => "%f",
            (Shape::Pointer(pointee), _) if !scans && types.integer(pointee) == Some(Char) => "%s",
            (Shape::Pointer(_), _) if !scans => "%p",
            (_, Some(Char)) => "%c",
            (_, Some(Bool | SChar | UChar)) if scans => "%hhd",
            (_, Some(Short | UShort)) if scans => "%hd",
            (_, Some(UInt)) => "%u",
            (_, Some(Long)) => "%ld",
            (_, Some(ULong)) => "%lu",
            (_, Some(LongLong)) => "%lld",
            (_, Some(ULongLong)) => "%llu",
            (_, Some(_)) => "%d",
            _ => return None,
        })
    }
}

fn conversions(mut text: &[u8], scans: bool) -> Result<Vec<Conversion>, Problem> {
    let mut conversions = Vec::new();
    while let Some(percent) = text.iter().position(|byte| *byte == b'%') {
        text = &text[percent..];
        let run =
            |from: usize, of: &[u8]| from + text[from..].iter().take_while(|byte| of.contains(byte)).count();
        let flags_end = run(1, if scans { b"*'0123456789m$" } else { b"*'0123456789-+ #.I$" });
        let length_end = run(flags_end, b"hlLqjzZt");
        let (flags, length, letter) =
            (&text[1..flags_end], &text[flags_end..length_end], text.get(length_end).copied());
        let mut end = (length_end + 1).min(text.len());
        if scans && letter == Some(b'[') {
            let first = end + usize::from(text.get(end) == Some(&b'^'));
            end = text
                .iter()
                .skip(first + 1)
                .position(|byte| *byte == b']')
                .map_or(text.len(), |at| first + at + 2);
        }
        let spelling = String::from_utf8_lossy(&text[..end.min(24)]).trim_end().to_owned();
        text = &text[end..];
        if flags.contains(&b'$') || flags.contains(&b'm') {
            return Err(Problem::Unchecked);
        } else if letter == Some(b'%') || (letter == Some(b'm') && !scans) {
            continue;
        }
        let Some((wanted, by_address)) = letter.and_then(|letter| wanted_type(length, letter, scans)) else {
            return Err(Problem::Unknown(spelling));
        };
        let stars = flags.iter().filter(|flag| **flag == b'*').count();
        if !scans {
            conversions.extend((0..stars).map(|_| Conversion {
                spelling: "*".into(),
                wanted: Ty::INT,
                by_address: false,
            }));
        }
        if !scans || stars == 0 {
            conversions.push(Conversion { spelling, wanted, by_address });
        }
    }
    Ok(conversions)
}

fn wanted_type(length: &[u8], letter: u8, scans: bool) -> Option<(Ty, bool)> {
    use Integer::*;
    let stores = scans || letter == b'n';
    let [signed, unsigned] = match length {
        b"hh" if stores => [SChar, UChar],
        b"h" if stores => [Short, UShort],
        b"" | b"h" | b"hh" => [Int, UInt],
        b"l" | b"j" | b"z" | b"Z" | b"t" => [Long, ULong],
        b"ll" | b"q" | b"L" => [LongLong, ULongLong],
        _ => return None,
    };
    Some(match (letter, length) {
        (b'd' | b'i' | b'n', _) => (Ty::of(signed), stores),
        (b'u' | b'o' | b'x' | b'X' | b'b', _) => (Ty::of(unsigned), stores),
        (b'c', _) if !scans => (Ty::INT, false),
        (b'c' | b's' | b'[', b"l") | (b'S', _) => (Ty::INT, true),
        (b'c' | b's', _) => (Ty::CHAR, true),
        (b'[', _) if scans => (Ty::CHAR, true),
        (b'p', _) => (Ty::VOID, true),
        _ if !b"fFeEgGaA".contains(&letter) => return None,
        (_, b"L" | b"ll" | b"q") => (Ty::real(Float::Extended), stores),
        (_, b"") if scans => (Ty::real(Float::Single), stores),
        _ => (Ty::DOUBLE, stores),
    })
}
