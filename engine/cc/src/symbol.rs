//! Interned spellings. Punctuators, keywords and other fixed words are constants that can be matched on.

use std::rc::Rc;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u32);

pub struct Symbols {
    texts: Vec<Rc<str>>,
    by_text: FxHashMap<Rc<str>, Symbol>,
}

macro_rules! fixed_symbols {
    ($($name:ident $text:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "only numbers the constants")]
        enum Number { $($name),* }
        pub mod sym {
            $(pub const $name: super::Symbol = super::Symbol(super::Number::$name as u32);)*
        }
        const FIXED: &[&str] = &[$($text),*];
    };
}

fixed_symbols! {
    EMPTY "" OPEN_PAREN "(" CLOSE_PAREN ")" OPEN_BRACKET "[" CLOSE_BRACKET "]" OPEN_BRACE "{" CLOSE_BRACE "}"
    DOT "." ARROW "->" INCREMENT "++" DECREMENT "--" AMPERSAND "&" STAR "*" PLUS "+" MINUS "-" TILDE "~"
    NOT "!" SLASH "/" PERCENT "%" SHIFT_LEFT "<<" SHIFT_RIGHT ">>" LESS "<" GREATER ">" LESS_EQUAL "<="
    GREATER_EQUAL ">=" EQUAL "==" NOT_EQUAL "!=" CARET "^" BAR "|" AND "&&" OR "||" QUESTION "?" COLON ":"
    SEMICOLON ";" ELLIPSIS "..." ASSIGN "=" STAR_ASSIGN "*=" SLASH_ASSIGN "/=" PERCENT_ASSIGN "%="
    PLUS_ASSIGN "+=" MINUS_ASSIGN "-=" SHIFT_LEFT_ASSIGN "<<=" SHIFT_RIGHT_ASSIGN ">>=" AMPERSAND_ASSIGN "&="
    CARET_ASSIGN "^=" BAR_ASSIGN "|=" COMMA "," HASH "#" PASTE "##"

    VOID "void" BOOL "_Bool" CHAR "char" SHORT "short" INT "int" LONG "long" FLOAT "float" DOUBLE "double"
    SIGNED "signed" UNSIGNED "unsigned" COMPLEX "_Complex" STRUCT "struct" UNION "union" ENUM "enum"
    TYPEOF "typeof" AUTO_TYPE "__auto_type" VA_LIST "__builtin_va_list" INT128 "__int128" CONST "const"
    VOLATILE "volatile" RESTRICT "restrict" ATOMIC "_Atomic" ALIGNAS "_Alignas" ATTRIBUTE "__attribute__"
    TYPEDEF "typedef" EXTERN "extern" STATIC "static" AUTO "auto" REGISTER "register"
    THREAD_LOCAL "_Thread_local" INLINE "inline" NORETURN "_Noreturn"

    IF "if" ELSE "else" WHILE "while" DO "do" FOR "for" SWITCH "switch" CASE "case" DEFAULT "default"
    BREAK "break" CONTINUE "continue" GOTO "goto" RETURN "return" SIZEOF "sizeof" ALIGNOF "_Alignof"
    GENERIC "_Generic" STATIC_ASSERT "_Static_assert" ASM "asm" EXTENSION "__extension__" LABEL "__label__"
    REAL "__real__" IMAG "__imag__" VA_ARG "__builtin_va_arg" OFFSETOF "__builtin_offsetof"
    TYPES_COMPATIBLE "__builtin_types_compatible_p"

    DEFINED "defined" VA_ARGS "__VA_ARGS__" VA_OPT "__VA_OPT__" FILE "__FILE__" LINE "__LINE__"
    COUNTER "__COUNTER__" PRAGMA "_Pragma" HAS_INCLUDE "__has_include" HAS_ATTRIBUTE "__has_attribute"
    HAS_BUILTIN "__has_builtin" MAIN "main" ZERO "0" ONE "1"
}

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_keyword(self) -> bool {
        (sym::VOID..=sym::TYPES_COMPATIBLE).contains(&self)
    }

    /// Whether a declaration can start with this keyword.
    pub fn is_specifier(self) -> bool {
        (sym::VOID..=sym::NORETURN).contains(&self)
    }

    pub fn keywords() -> impl Iterator<Item = Symbol> {
        (sym::VOID.0..=sym::SIZEOF.0).map(Symbol)
    }
}

impl Default for Symbols {
    fn default() -> Self {
        let by_text = FxHashMap::with_capacity_and_hasher(3000, Default::default());
        let mut symbols = Self { texts: Vec::with_capacity(3000), by_text };
        for text in FIXED {
            symbols.intern(text);
        }
        symbols
    }
}

impl Symbols {
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let (symbol, text) = (Symbol(self.texts.len() as u32), Rc::<str>::from(text));
            self.texts.push(text.clone());
            self.by_text.insert(text, symbol);
            symbol
        })
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.by_text.get(text).copied()
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.texts[symbol.index()]
    }
}

/// What each name means in nested scopes. Looking up costs one index, however deep the nesting.
pub struct Scopes<T> {
    /// By symbol: the depth of the scope that declared it, and its meaning.
    visible: Vec<Option<(usize, T)>>,
    /// Every declaration of the open scopes, with what it hides.
    declared: Vec<(Symbol, Option<(usize, T)>)>,
    starts: Vec<usize>,
}

impl<T> Default for Scopes<T> {
    fn default() -> Self {
        Self { visible: Vec::new(), declared: Vec::new(), starts: Vec::new() }
    }
}

impl<T: Copy> Scopes<T> {
    pub fn enter(&mut self) {
        self.starts.push(self.declared.len());
    }

    pub fn leave(&mut self) {
        let start = self.starts.pop().expect("a scope is open");
        for (name, hidden) in self.declared.drain(start..).rev() {
            self.visible[name.index()] = hidden;
        }
    }

    pub fn declare(&mut self, name: Symbol, meaning: T) {
        if self.visible.len() <= name.index() {
            self.visible.resize(name.index() + 1, None);
        }
        let hidden = self.visible[name.index()].replace((self.starts.len(), meaning));
        self.declared.push((name, hidden));
    }

    fn entry(&self, name: Symbol) -> Option<(usize, T)> {
        self.visible.get(name.index()).copied().flatten()
    }

    pub fn get(&self, name: Symbol) -> Option<T> {
        self.entry(name).map(|(_, meaning)| meaning)
    }

    /// The name's meaning, if the innermost scope gave it.
    pub fn get_here(&self, name: Symbol) -> Option<T> {
        self.entry(name).filter(|(depth, _)| *depth == self.starts.len()).map(|(_, meaning)| meaning)
    }

    /// Innermost first.
    pub fn names(&self) -> impl Iterator<Item = Symbol> {
        self.declared.iter().rev().map(|(name, _)| *name)
    }
}
