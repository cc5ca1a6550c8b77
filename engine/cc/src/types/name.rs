//! Writes a type as a program would.

use super::{Extent, Shape, Ty, Types};
use crate::symbol::{Symbol, Symbols};

/// Parameter lists are cut short from here on.
const LONG_NAME: usize = 300;

impl Types {
    pub fn name(&self, ty: Ty, symbols: &Symbols) -> String {
        self.declaration(ty, "", symbols)
    }

    /// The declaration of `name` with this type, such as `int (*name)[4]`.
    pub fn declaration(&self, ty: Ty, name: &str, symbols: &Symbols) -> String {
        self.write(ty, name.into(), symbols, 0)
    }

    fn write(&self, mut ty: Ty, mut declarator: String, symbols: &Symbols, nesting: u32) -> String {
        let tagged = |word: &str, tag: Option<Symbol>| {
            format!("{word} {}", tag.map_or("{…}", |tag| symbols.text(tag)))
        };
        let base = loop {
            if let Some(alias) = self.alias(ty) {
                break symbols.text(alias).to_owned();
            }
            if declarator.starts_with('*') && matches!(self.shape(ty), Shape::Array(..) | Shape::Function(_))
            {
                declarator = format!("({declarator})");
            }
            (ty, declarator) = match self.shape(ty) {
                Shape::Void => break "void".into(),
                Shape::Integer(integer) => break integer.name().into(),
                Shape::Float(float) => break float.name().into(),
                Shape::Complex(float) => break format!("{} _Complex", float.name()),
                Shape::Enum(index) => break tagged("enum", self.enums[index].tag),
                Shape::Record(index) => {
                    break tagged(
                        if self.is_union(ty) { "union" } else { "struct" },
                        self.records[index].tag,
                    );
                }
                Shape::Pointer(pointee) => {
                    let qualifier = if self.qualifiers(ty).is_const { "const " } else { "" };
                    (pointee, format!("*{qualifier}{declarator}").trim_end().into())
                }
                Shape::Array(element, Extent::Fixed(length)) => (element, format!("{declarator}[{length}]")),
                Shape::Array(element, Extent::Unknown) => (element, format!("{declarator}[]")),
                Shape::Array(element, _) => (element, format!("{declarator}[*]")),
                Shape::Function(index) => {
                    let parameters = self.parameter_list(index, symbols, nesting);
                    (self.signatures[index].result, format!("{declarator}({parameters})"))
                }
            };
        };
        let qualifier = if self.qualifiers(ty).is_const { "const " } else { "" };
        let space = if declarator.is_empty() || declarator.starts_with('[') { "" } else { " " };
        format!("{qualifier}{base}{space}{declarator}")
    }

    fn parameter_list(&self, signature: usize, symbols: &Symbols, nesting: u32) -> String {
        let signature = &self.signatures[signature];
        let mut list = String::new();
        for parameter in &signature.parameters {
            if !list.is_empty() {
                list += ", ";
            }
            if list.len() > LONG_NAME || nesting > 1 {
                return list + "…";
            }
            let name = parameter.name.map_or("", |name| symbols.text(name));
            list += &self.write(parameter.ty, name.into(), symbols, nesting + 1);
        }
        match signature.variadic {
            true => list + ", ...",
            false if list.is_empty() && signature.prototyped => "void".into(),
            false => list,
        }
    }
}
