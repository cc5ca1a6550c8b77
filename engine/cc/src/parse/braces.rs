//! Finds where a brace is missing or extra. The grammar only notices much later, so this goes by
//! the indentation, which shows what the author meant.

use ranklab_trace::{Finding, text};

use super::Parser;
use crate::lex::TokenKind;
use crate::symbol::sym;

/// A `{`, and the indentation of the statement that it belongs to.
#[derive(Clone, Copy)]
struct Open {
    index: usize,
    indentation: u32,
}

impl Parser<'_, '_> {
    /// The unmatched brace that explains a syntax error at the current token, if there is one.
    pub(super) fn unmatched_brace(&self) -> Option<Finding> {
        let surplus = self.surplus_of_closers();
        let at_end = self.peek().kind == TokenKind::End;
        if surplus < 0 {
            let (open, closer) = self.misaligned(|open, close| close < open);
            let open = open.filter(|open| open.index < self.at)?;
            let gap = self.first_outdented(open, closer);
            (gap <= self.at || at_end).then(|| self.missing_close(open, gap))
        } else if surplus > 0 {
            let (open, closer) = self.misaligned(|open, close| close > open);
            let after = self.tokens[closer].span;
            let finding = self.context.finding(after, text!("cc-extra-brace"));
            (closer <= self.at).then(|| match open {
                Some(open) => finding.label(self.place_of(open.index), text!("cc-label-closes-this")),
                None => finding,
            })
        } else {
            None
        }
    }

    pub(super) fn surplus_of_closers(&self) -> isize {
        let count = |symbol| self.tokens.iter().filter(|token| token.symbol == symbol).count() as isize;
        count(sym::CLOSE_BRACE) - count(sym::OPEN_BRACE)
    }

    fn place_of(&self, index: usize) -> ranklab_trace::Place {
        self.context.sources.place(self.tokens[index].span)
    }

    fn missing_close(&self, open: Open, gap: usize) -> Finding {
        let opened = self.place_of(open.index);
        let text = text!("cc-missing-brace", opened = opened);
        self.context
            .finding(self.tokens[gap - 1].span.last_byte(), text)
            .label(opened, text!("cc-label-opened"))
    }

    /// The first pair of braces whose indentations `differ`, or else the first brace without a partner.
    fn misaligned(&self, differ: impl Fn(u32, u32) -> bool) -> (Option<Open>, usize) {
        let sources = &self.context.sources;
        let (mut opens, mut parentheses) = (Vec::new(), Vec::new());
        // A condition may run over several lines, and it is the first that counts.
        let mut last_parenthesis = 0;
        for (index, token) in self.tokens.iter().enumerate() {
            match token.symbol {
                sym::OPEN_PAREN => parentheses.push(index),
                sym::CLOSE_PAREN => last_parenthesis = parentheses.pop().unwrap_or(index),
                sym::OPEN_BRACE => {
                    let ends_head =
                        !token.starts_line && index > 0 && self.tokens[index - 1].symbol == sym::CLOSE_PAREN;
                    let first = self.tokens[if ends_head { last_parenthesis } else { index }];
                    opens.push(Open { index, indentation: sources.indentation(first.span) });
                }
                sym::CLOSE_BRACE => {
                    let Some(open) = opens.pop() else { return (None, index) };
                    let is_laid_out = token.starts_line && !sources.is_system(token.span);
                    if is_laid_out && differ(open.indentation, sources.indentation(token.span)) {
                        return (Some(open), index);
                    }
                }
                _ => {}
            }
        }
        (opens.pop(), self.tokens.len() - 1)
    }

    /// The first token before `end` that is directly inside the block but not indented as such.
    fn first_outdented(&self, open: Open, end: usize) -> usize {
        let sources = &self.context.sources;
        let (mut depth, mut is_indented) = (0u32, false);
        for index in open.index + 1..end {
            let (token, previous) = (self.tokens[index], self.tokens[index - 1].symbol);
            let is_label = matches!(token.symbol, sym::CASE | sym::DEFAULT)
                || self.tokens[index + 1].symbol == sym::COLON;
            let starts_statement = matches!(previous, sym::SEMICOLON | sym::OPEN_BRACE | sym::CLOSE_BRACE);
            if depth == 0 && token.starts_line && starts_statement && !is_label {
                let is_inside = sources.indentation(token.span) > open.indentation;
                if is_indented && !is_inside {
                    return index;
                }
                is_indented |= is_inside;
            }
            if Some(index) == self.nested_function || (index == self.at && token.symbol == sym::ELSE) {
                return index;
            }
            match token.symbol {
                sym::OPEN_BRACE => depth += 1,
                sym::CLOSE_BRACE => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        end
    }
}
