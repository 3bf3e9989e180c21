//! Trees, connected graphs and graphs with no cycle.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::{Boxed, RuleBuilder};
use crate::generate::builder::{Context, Structure};
use crate::spec::{Allowed, Graph, MOST_VALUES, Slot};

/// A tree's edges, each as a parent and its child. The first vertex is the root.
fn tree(vertices: &[i64], context: &mut Context) -> Vec<[i64; 2]> {
    let rng = &mut *context.rng;
    // How far back a parent may be: a little for a deep tree, and all the way for a bushy one.
    let reach = match context.structure {
        Structure::Chain => 1,
        _ => rng.pick(&[1, 2, vertices.len(), vertices.len()]),
    };
    let edge = |child: usize| match context.structure {
        Structure::Star => [vertices[0], vertices[child]],
        _ => [
            rng.pick(&vertices[child.saturating_sub(reach)..child]),
            vertices[child],
        ],
    };
    (1..vertices.len()).map(edge).collect()
}

/// A chain or a star starts at the least vertex, which is where most programs do.
fn shuffled(mut vertices: Vec<i64>, context: &mut Context) -> Vec<i64> {
    if context.structure == Structure::Random && !context.rng.one_in(3) {
        context.rng.shuffle(&mut vertices);
    }
    vertices
}

/// A case's graph, which the builders of both ends share.
#[derive(Default)]
struct Plan {
    /// For each row, its edge if that is one of the tree's.
    edges: Vec<Option<[i64; 2]>>,
    /// Scrambles the order that the edges of an acyclic graph follow. With 0, that is the vertices' own.
    salt: u64,
}

struct EdgeEnd<'a> {
    graph: &'a Graph,
    fields: [usize; 2],
    /// Which of the two this one builds.
    end: usize,
    plan: Rc<RefCell<Plan>>,
}

pub(super) fn edges(graph: &Graph, fields: [usize; 2]) -> Vec<(usize, Boxed<'_>)> {
    let plan = Rc::<RefCell<Plan>>::default();
    let end = |end| {
        (
            fields[end],
            Box::new(EdgeEnd {
                graph,
                fields,
                end,
                plan: plan.clone(),
            }) as Boxed,
        )
    };
    vec![end(0), end(1)]
}

impl EdgeEnd<'_> {
    fn other(&self) -> usize {
        self.fields[1 - self.end]
    }

    /// All that either end could be. The slot is the first end of the first edge.
    fn vertices(&self, slot: &Slot, context: &Context) -> Option<Vec<i64>> {
        let own = slot.allowed.ends()?;
        let mut known = slot.known.to_vec();
        let others = own.into_iter().filter_map(|value| {
            known[slot.index] = value;
            context.format.fields[self.other()].allowed(&known).ends()
        });
        let ends: Vec<_> = others.flatten().chain(own).collect();
        let all = *ends.iter().min()?..=*ends.iter().max()?;
        let [_, rows] = slot.position(slot.field.case_depth());
        Some(
            all.take(rows.min(MOST_VALUES as u64) as usize + 1)
                .collect(),
        )
    }

    fn plan(&self, slot: &Slot, context: &mut Context) -> Option<Plan> {
        let is_random = context.structure == Structure::Random;
        let is_acyclic = matches!(self.graph, Graph::Acyclic);
        let is_also_connected = context
            .format
            .rules
            .iter()
            .filter(|it| it.fields == self.fields)
            .any(|it| it.is_spanning());
        if is_acyclic && (is_random || is_also_connected) {
            let is_ordered =
                is_also_connected || context.format.fields[self.other()].is_bounded_by(slot.index);
            let salt = if is_ordered {
                0
            } else {
                context.rng.range(0..=3) as u64
            };
            return Some(Plan {
                edges: Vec::new(),
                salt,
            });
        }
        let mut vertices = shuffled(self.vertices(slot, context)?, context);
        if let Graph::RootedTree(Some(root)) = self.graph {
            let root = vertices
                .iter()
                .position(|&it| it == root.value(slot.known))?;
            vertices.swap(0, root);
        }
        let mut edges: Vec<_> = tree(&vertices, context).into_iter().map(Some).collect();
        let [_, rows] = slot.position(slot.field.case_depth());
        edges.resize(rows.min(MOST_VALUES as u64) as usize, None);
        if is_random {
            context.rng.shuffle(&mut edges);
        }
        if is_random && !matches!(self.graph, Graph::RootedTree(_)) {
            edges
                .iter_mut()
                .flatten()
                .for_each(|edge| context.rng.shuffle(edge));
        }
        Some(Plan { edges, salt: 0 })
    }
}

impl RuleBuilder for EdgeEnd<'_> {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, context: &mut Context) -> Allowed {
        let depth = slot.field.case_depth();
        if slot.index < self.other() && slot.previous(depth).is_none() && context.attempt == 0 {
            self.plan
                .replace(self.plan(slot, context).unwrap_or_default());
        }
        let [position, _] = slot.position(depth);
        // Another rule may want the ends the other way round, or an earlier row may have the edge.
        match (
            self.plan.borrow().edges.get(position as usize),
            context.attempt,
        ) {
            (Some(Some(edge)), attempt @ 0..=1) => allowed.only([edge[self.end ^ attempt]]),
            _ => allowed,
        }
    }

    fn accepts(&self, slot: &Slot, value: i64) -> bool {
        let other = slot.before.get(self.other(), &slot.path);
        let Some(other) = other.filter(|_| matches!(self.graph, Graph::Acyclic)) else {
            return true;
        };
        let rank = |vertex: i64| match self.plan.borrow().salt {
            0 => vertex,
            salt => FxBuildHasher.hash_one((salt, vertex)) as i64,
        };
        let ends = [value, other.value];
        rank(ends[self.end]) < rank(ends[1 - self.end])
    }
}

/// For each vertex, its parent's place counted from 1, or 0 for the root.
#[derive(Default)]
struct Parents(Vec<i64>);

pub(super) fn parents() -> Boxed<'static> {
    Box::new(Parents::default())
}

impl RuleBuilder for Parents {
    fn narrow(&mut self, slot: &Slot, allowed: Allowed, context: &mut Context) -> Allowed {
        let depth = slot.field.case_depth();
        let [position, total] = slot.position(depth);
        if slot.previous(depth).is_none() {
            let total = total.min(MOST_VALUES as u64);
            let vertices = shuffled((1..=total as i64).collect(), context);
            self.0 = vec![0; total as usize];
            for [parent, child] in tree(&vertices, context) {
                self.0[child as usize - 1] = parent;
            }
        }
        let parent = self.0.get(position as usize).zip(slot.allowed.ends());
        allowed.only(parent.map(|(&parent, [no_parent, _])| no_parent.saturating_add(parent)))
    }
}
