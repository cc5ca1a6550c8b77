//! Statements. `break`, `continue` and `switch` all become jumps to numbered labels.

use std::collections::BTreeMap;

use ranklab_trace::{Value, text};

use super::Checker;
use crate::ast::{self, Name, StatementKind};
use crate::bytecode::{Case, Label, ScopeId};
use crate::context::{Reported, Result};
use crate::source::Span;
use crate::symbol::{Symbol, sym};
use crate::tree::*;
use crate::types::{Integer, Ty};

/// Where `break` and `continue` go in one loop or switch. The labels are made on first use.
pub struct Exits {
    is_loop: bool,
    scope: ScopeId,
    after: Option<Label>,
    next_round: Option<Label>,
}

pub struct Switch {
    ty: Integer,
    /// By first value: the last value, the label and where it is written.
    cases: BTreeMap<i128, (i128, Label, Span)>,
    default: Option<(Label, Span)>,
}

#[derive(Clone, Copy)]
pub struct NamedLabel {
    label: Label,
    first_use: Option<Span>,
    defined_at: Option<Span>,
}

impl Checker<'_, '_> {
    pub(super) fn statements(&mut self, statements: &[ast::Statement], output: &mut Vec<Statement>) {
        for (index, statement) in statements.iter().enumerate() {
            self.lint_empty_body(statement, statements.get(index + 1));
            self.statement(statement, output);
        }
    }

    fn statement(&mut self, statement: &ast::Statement, output: &mut Vec<Statement>) {
        if !self.context.given_up {
            // A failure is among the findings, and the next statement can be checked all the same.
            _ = self.statement_kind(statement, output);
        }
    }

    fn substatement(&mut self, statement: &ast::Statement) -> Vec<Statement> {
        let mut output = Vec::new();
        self.statement(statement, &mut output);
        output
    }

    fn statement_kind(&mut self, statement: &ast::Statement, output: &mut Vec<Statement>) -> Result<()> {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Empty => {}
            StatementKind::Item(item) => self.item(item, output),
            StatementKind::Expr(expr) => {
                let node = self.value(expr)?;
                self.lint_unused(expr, node);
                output.push(Statement::Expression(node));
            }
            StatementKind::Block(block) => {
                let mut inner = Vec::new();
                let (scope, ()) =
                    self.in_block(block.end, |this| this.statements(&block.statements, &mut inner));
                output.push(Statement::Block(scope, inner));
            }
            StatementKind::If(branches, otherwise) => {
                output.push(self.if_statement(branches, otherwise.as_deref()))
            }
            StatementKind::Loop(written) => {
                let (scope, inner) =
                    self.in_block(span.last_byte(), |this| this.loop_statement(written, span));
                output.push(Statement::Block(scope, inner));
            }
            StatementKind::Switch(value, body) => self.switch(value, body, output)?,
            StatementKind::Labelled(labels, inner) => {
                for label in labels {
                    output.extend(self.define_label(label).map(Statement::Label));
                }
                self.statement(inner, output);
            }
            StatementKind::Goto(name) => output.push(Statement::Goto(self.use_label(*name), span)),
            StatementKind::ComputedGoto(target) => {
                output.push(Statement::ComputedGoto(self.condition(target)?))
            }
            StatementKind::Break => output.push(Statement::Goto(self.exit(false, span)?, span)),
            StatementKind::Continue => output.push(Statement::Goto(self.exit(true, span)?, span)),
            StatementKind::Return(value) => self.return_statement(value.as_deref(), span, output)?,
            StatementKind::LocalLabels(names) => {
                for name in names {
                    let hidden = self.function.labels.remove(&name.symbol);
                    self.function.hidden_labels.push((name.symbol, hidden));
                }
            }
        }
        Ok(())
    }

    fn test(&mut self, expr: &ast::Expr) -> Option<NodeId> {
        self.lint_condition(expr);
        self.condition(expr).ok()
    }

    fn if_statement(
        &mut self,
        branches: &[(ast::Expr, ast::Statement)],
        otherwise: Option<&ast::Statement>,
    ) -> Statement {
        let mut checked = Vec::new();
        for (condition, body) in branches {
            let (condition, body) = (self.test(condition), self.substatement(body));
            checked.extend(condition.map(|condition| (condition, body)));
        }
        Statement::If(checked, otherwise.map_or(Vec::new(), |otherwise| self.substatement(otherwise)))
    }

    fn loop_statement(&mut self, written: &ast::Loop, span: Span) -> Vec<Statement> {
        let mut output = written.start.as_ref().map_or(Vec::new(), |start| self.substatement(start));
        let condition = written.condition.as_ref().and_then(|condition| self.test(condition));
        let step = written.step.as_ref().and_then(|step| self.value(step).ok());
        let (mut body, exits) = self.with_exits(true, &written.body);
        body.extend(exits.next_round.map(Statement::Label));
        output.push(Statement::Loop(Box::new(Loop {
            condition,
            step,
            body,
            tests_first: written.tests_first,
            span,
        })));
        output.extend(exits.after.map(Statement::Label));
        output
    }

    fn with_exits(&mut self, is_loop: bool, body: &ast::Statement) -> (Vec<Statement>, Exits) {
        self.function.exits.push(Exits {
            is_loop,
            scope: self.function.scope,
            after: None,
            next_round: None,
        });
        let body = self.substatement(body);
        (body, self.function.exits.pop().expect("it was pushed above"))
    }

    fn exit(&mut self, continues: bool, span: Span) -> Result<Label> {
        let function = &mut self.function;
        let Some(exits) = function.exits.iter_mut().rev().find(|exits| exits.is_loop || !continues) else {
            let text = if continues { text!("cc-stray-continue") } else { text!("cc-stray-break") };
            return Err(self.context.error(span, text));
        };
        let label = if continues { &mut exits.next_round } else { &mut exits.after };
        Ok(*label.get_or_insert_with(|| {
            function.label_scopes.push(exits.scope);
            Label(function.label_scopes.len() as u32 - 1)
        }))
    }

    fn new_label(&mut self) -> Label {
        self.function.label_scopes.push(self.function.scope);
        Label(self.function.label_scopes.len() as u32 - 1)
    }

    fn switch(&mut self, expr: &ast::Expr, body: &ast::Statement, output: &mut Vec<Statement>) -> Result<()> {
        let value = self.value(expr)?;
        let value = self.promote(value);
        let Some(ty) = self.module.types.integer(self.ty(value)) else {
            return Err(self
                .context
                .error(expr.span, text!("cc-switch-type", ty = self.type_code(self.ty(value)))));
        };
        let outer = self.function.switch.replace(Switch { ty, cases: BTreeMap::new(), default: None });
        let (body, exits) = self.with_exits(false, body);
        let Switch { cases, default, .. } =
            std::mem::replace(&mut self.function.switch, outer).ok_or(Reported)?;
        let after = exits.after.unwrap_or_else(|| self.new_label());
        let mut ranges = Vec::new();
        for (first, (last, target, _)) in cases {
            // The machine compares as signed, where an unsigned range may wrap around.
            match (first as i64, last as i64) {
                (first, last) if first <= last => ranges.push(Case { first, last, target }),
                (first, last) => ranges
                    .extend([Case { first, last: i64::MAX, target }, Case { first: i64::MIN, last, target }]),
            }
        }
        output.push(Statement::Switch(value, ranges, default.map_or(after, |(label, _)| label)));
        output.extend(body);
        output.push(Statement::Label(after));
        Ok(())
    }

    fn define_label(&mut self, written: &ast::Label) -> Result<Label> {
        let (span, values) = match written {
            ast::Label::Named(name) => return self.define_named_label(*name),
            ast::Label::Default(span) => (*span, None),
            ast::Label::Case(first, last) => {
                let value = self.integer_constant(first)?;
                (
                    first.span,
                    Some([value, last.as_ref().map_or(Ok(value), |last| self.integer_constant(last))?]),
                )
            }
        };
        let label = self.new_label();
        let Some(switch) = &mut self.function.switch else {
            return Err(self.context.error(span, text!("cc-case-outside-switch")));
        };
        let earlier = match values.map(|values| values.map(|value| switch.ty.value(switch.ty.wrap(value)))) {
            None => switch.default.replace((label, span)).map(|(_, earlier)| earlier),
            Some([first, last]) if first > last => None,
            Some([first, last]) => {
                let overlapping =
                    switch.cases.range(..=last).next_back().filter(|(_, (end, ..))| *end >= first);
                let earlier = overlapping.map(|(_, (.., earlier))| *earlier);
                switch.cases.insert(first, (last, label, span));
                earlier
            }
        };
        match earlier {
            Some(earlier) => Err(self.context.clash(
                span,
                earlier,
                text!("cc-case-twice", case = self.context.quote(span)),
            )),
            None => Ok(label),
        }
    }

    fn named_label(&mut self, name: Symbol) -> &mut NamedLabel {
        let known = self.function.labels.get(&name).map(|named| named.label);
        let label = known.unwrap_or_else(|| self.new_label());
        self.function.labels.entry(name).or_insert(NamedLabel { label, first_use: None, defined_at: None })
    }

    fn define_named_label(&mut self, name: Name) -> Result<Label> {
        let named = self.named_label(name.symbol);
        let label = named.label;
        if let Some(earlier) = named.defined_at.replace(name.span) {
            return Err(self.context.clash(
                name.span,
                earlier,
                text!("cc-defined-twice", name = self.context.code(name.symbol)),
            ));
        }
        self.function.label_scopes[label.index()] = self.function.scope;
        Ok(label)
    }

    pub(super) fn use_label(&mut self, name: Name) -> Label {
        let named = self.named_label(name.symbol);
        named.first_use.get_or_insert(name.span);
        named.label
    }

    pub(super) fn end_local_labels(&mut self, keep: usize) {
        for (name, hidden) in self.function.hidden_labels.split_off(keep).into_iter().rev() {
            self.require_label(name);
            self.function.labels.remove(&name);
            self.function.labels.extend(hidden.map(|hidden| (name, hidden)));
        }
    }

    pub(super) fn report_missing_labels(&mut self) {
        let mut names: Vec<Symbol> = self.function.labels.keys().copied().collect();
        names.sort_unstable();
        for name in &names {
            if !self.context.given_up && !self.require_label(*name) {
                self.context.suggest(*name, names.iter().copied());
            }
        }
    }

    fn require_label(&mut self, name: Symbol) -> bool {
        let Some(NamedLabel { first_use: Some(span), defined_at: None, .. }) =
            self.function.labels.get(&name)
        else {
            return true;
        };
        self.context.error(*span, text!("cc-no-label", name = self.context.code(name)));
        false
    }

    fn return_statement(
        &mut self,
        expr: Option<&ast::Expr>,
        span: Span,
        output: &mut Vec<Statement>,
    ) -> Result<()> {
        let (name, result) =
            (self.function.name.unwrap_or(sym::EMPTY), self.function.result.unwrap_or(Ty::VOID));
        let mut value = expr.map(|expr| self.value(expr)).transpose()?;
        if let Some(unused) = value.take_if(|_| self.module.types.is_void(result)) {
            if !self.module.types.is_void(self.ty(unused)) && name != sym::MAIN {
                let text = text!("cc-return-in-void", name = Value::code(self.context.text(name)));
                self.context.note_once(ranklab_trace::Kind::Compile, span, text);
            }
            output.push(Statement::Expression(unused));
        }
        let value = value
            .map(|value| self.assignable(value, result, super::convert::Purpose::Return(name)))
            .transpose()?;
        output.push(Statement::Return(value, span));
        Ok(())
    }

    /// GNU C's `({ …; value; })`.
    pub(super) fn statement_expression(&mut self, block: &ast::Block, span: Span) -> Result<NodeId> {
        if self.function.name.is_none() || self.function.prototypes > 0 {
            return Err(self.context.error(span, text!("cc-block-outside-function")));
        }
        let (mut statements, pending) = (Vec::new(), std::mem::take(&mut self.function.pending));
        let outer_depth = std::mem::take(&mut self.function.deepest);
        let (scope, value) = self.in_block(block.end, |this| {
            let Some((mut last, rest)) = block.statements.split_last() else { return Ok(None) };
            this.statements(rest, &mut statements);
            if let StatementKind::Labelled(labels, inner) = &last.kind {
                statements.extend(
                    labels.iter().filter_map(|label| this.define_label(label).ok()).map(Statement::Label),
                );
                last = inner;
            }
            let StatementKind::Expr(expr) = &last.kind else {
                this.statement(last, &mut statements);
                return Ok(None);
            };
            this.value(expr).map(Some)
        });
        self.function.pending = pending;
        let value = value?;
        let ty = value.map_or(Ty::VOID, |value| self.ty(value));
        let node = self.add(Kind::Statements(scope, statements, value), ty, span);
        self.function.deepest = self.function.deepest.max(outer_depth);
        Ok(node)
    }
}
