//! A function's control flow as a list in which every edge leads forward.

use anychip_llvm::{Block, Value};
use std::collections::HashMap;
use std::ops::Range;

/// The reachable blocks in reverse post-order, with their dominators.
pub struct Dominators {
    pub blocks: Vec<Block>,
    index: HashMap<Block, usize>,
    predecessors: Vec<Vec<usize>>,
    parent: Vec<usize>,
}

impl Dominators {
    /// Cooper, Harvey and Kennedy's iteration.
    pub fn new(function: Value) -> Dominators {
        let blocks = function.entry().reverse_post_order();
        let index: HashMap<_, _> = blocks.iter().copied().zip(0..).collect();
        let mut predecessors = vec![Vec::new(); blocks.len()];
        for (from, block) in blocks.iter().enumerate() {
            block.successors().iter().for_each(|to| predecessors[index[to]].push(from));
        }
        const UNKNOWN: usize = usize::MAX;
        let mut parent = vec![UNKNOWN; blocks.len()];
        parent[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for block in 1..blocks.len() {
                let known = predecessors[block].iter().copied().filter(|&from| parent[from] != UNKNOWN);
                let common = known.reduce(|mut a, mut b| {
                    while a != b {
                        if a > b { a = parent[a] } else { b = parent[b] }
                    }
                    a
                });
                let common = common.expect("an earlier block leads here");
                changed |= std::mem::replace(&mut parent[block], common) != common;
            }
        }
        Dominators { blocks, index, predecessors, parent }
    }

    /// Whether every loop has one entry.
    pub fn is_reducible(&self) -> bool {
        let enters_at_header = |to: usize, from: usize| from < to || self.dominates(self.blocks[to], self.blocks[from]);
        self.predecessors.iter().enumerate().all(|(to, all)| all.iter().all(|&from| enters_at_header(to, from)))
    }

    /// Every block dominates one that cannot be reached.
    pub fn dominates(&self, first: Block, second: Block) -> bool {
        let Some(mut at) = self.index.get(&second).copied() else { return true };
        let Some(&first) = self.index.get(&first) else { return false };
        while at > first {
            at = self.parent[at];
        }
        at == first
    }
}

/// A block, or the point at which a loop goes round again.
pub struct Node {
    /// For the end of a loop, its header.
    pub block: Block,
    pub is_loop_end: bool,
    /// As the terminator lists them. A back edge leads to the loop's end, which has no successors.
    pub successors: Vec<usize>,
    /// The nearest dominator that is in no loop which this node is outside of.
    pub anchor: usize,
    /// One past the last node that this one anchors, directly or not.
    pub subtree_end: usize,
    pub innermost_loop: Option<usize>,
}

pub struct Loop {
    /// The header comes first and the loop's end last.
    pub nodes: Range<usize>,
    pub exits: Vec<usize>,
    pub parent: Option<usize>,
}

/// Nodes in topological order, with each loop and each dominated region in one piece. The function's loops must be
/// reducible and simplified: one preheader, one latch, and exits of their own.
pub struct Flow {
    pub nodes: Vec<Node>,
    pub loops: Vec<Loop>,
    position: HashMap<Block, usize>,
}

impl Flow {
    pub fn new(function: Value) -> Flow {
        let graph = Dominators::new(function);
        let nest = Nest::new(&graph);
        let mut flow = Flow { nodes: Vec::new(), loops: Vec::new(), position: HashMap::new() };
        flow.lay_out(&graph, &nest);
        for at in 0..flow.nodes.len() {
            if flow.nodes[at].is_loop_end {
                continue;
            }
            for block in flow.nodes[at].block.successors() {
                let mut to = flow.position[&block];
                if to <= at {
                    to = flow.loop_at(to).nodes.end - 1;
                    flow.nodes[to].anchor = at;
                }
                flow.nodes[at].successors.push(to);
                let mut around = flow.nodes[at].innermost_loop;
                while let Some(left) = around.map(|index| &mut flow.loops[index]).filter(|l| to >= l.nodes.end) {
                    if !left.exits.contains(&to) {
                        left.exits.push(to);
                    }
                    around = left.parent;
                }
            }
        }
        flow
    }

    fn lay_out(&mut self, graph: &Dominators, nest: &Nest) {
        enum Step {
            Place { block: usize, anchor: usize },
            CloseLoop(usize),
            CloseSubtree(usize),
        }
        let mut innermost_loop = None;
        let mut steps = vec![Step::Place { block: 0, anchor: 0 }];
        while let Some(step) = steps.pop() {
            let at = self.nodes.len();
            let node = |block, is_loop_end, anchor, innermost_loop| Node {
                block,
                is_loop_end,
                successors: Vec::new(),
                anchor,
                subtree_end: at + 1,
                innermost_loop,
            };
            match step {
                Step::Place { block, anchor } => {
                    steps.push(Step::CloseSubtree(at));
                    if nest.header[block] == Some(block) {
                        steps.extend(nest.after[block].iter().rev().map(|&block| Step::Place { block, anchor }));
                        steps.push(Step::CloseLoop(self.loops.len()));
                        let parent = innermost_loop.replace(self.loops.len());
                        self.loops.push(Loop { nodes: at..at, exits: Vec::new(), parent });
                    }
                    steps.extend(nest.within[block].iter().rev().map(|&block| Step::Place { block, anchor: at }));
                    self.position.insert(graph.blocks[block], at);
                    self.nodes.push(node(graph.blocks[block], false, anchor, innermost_loop));
                }
                Step::CloseLoop(index) => {
                    let closed = &mut self.loops[index];
                    closed.nodes.end = at + 1;
                    self.nodes.push(node(self.nodes[closed.nodes.start].block, true, 0, innermost_loop));
                    innermost_loop = closed.parent;
                }
                Step::CloseSubtree(root) => self.nodes[root].subtree_end = at,
            }
        }
    }

    pub fn position(&self, block: Block) -> usize {
        self.position[&block]
    }

    /// The innermost loop of a node that is in one.
    pub fn loop_at(&self, node: usize) -> &Loop {
        &self.loops[self.nodes[node].innermost_loop.expect("the node is in a loop")]
    }

    pub fn is_header(&self, node: usize) -> bool {
        self.nodes[node].innermost_loop.is_some() && self.loop_at(node).nodes.start == node
    }

    pub fn latch(&self, of: &Loop) -> Block {
        self.nodes[self.nodes[of.nodes.end - 1].anchor].block
    }

    pub fn blocks(&self, nodes: Range<usize>) -> impl Iterator<Item = Block> {
        self.nodes[nodes].iter().filter(|node| !node.is_loop_end).map(|node| node.block)
    }

    pub fn instructions(&self, nodes: Range<usize>) -> impl Iterator<Item = Value> {
        self.blocks(nodes).flat_map(Block::instructions)
    }

    pub fn all(&self) -> Range<usize> {
        0..self.nodes.len()
    }

    /// Whether a value is computed within these nodes.
    pub fn defines(&self, nodes: &Range<usize>, value: Value) -> bool {
        value.is_instruction() && nodes.contains(&self.position(value.block()))
    }
}

/// The dominator tree, changed so that what follows a loop hangs from the loop as a whole.
struct Nest {
    /// The header of each block's innermost loop.
    header: Vec<Option<usize>>,
    within: Vec<Vec<usize>>,
    after: Vec<Vec<usize>>,
}

impl Nest {
    fn new(graph: &Dominators) -> Nest {
        let count = graph.blocks.len();
        let (mut header, mut outer) = (vec![None; count], vec![None; count]);
        for head in (0..count).rev() {
            let mut work: Vec<_> = graph.predecessors[head].iter().copied().filter(|&from| from >= head).collect();
            if !work.is_empty() {
                header[head] = Some(head);
            }
            while let Some(block) = work.pop() {
                let Some(mut inner) = header[block] else {
                    header[block] = Some(head);
                    work.extend(&graph.predecessors[block]);
                    continue;
                };
                while let Some(next) = outer[inner] {
                    inner = next;
                }
                if inner != head {
                    outer[inner] = Some(head);
                    work.extend(graph.predecessors[inner].iter().filter(|&&from| from < inner));
                }
            }
        }
        let loops_of = |block: usize| std::iter::successors(header[block], |&head| outer[head]);
        let (mut within, mut after) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for block in 1..count {
            let parent = graph.parent[block];
            match loops_of(parent).take_while(|&head| !loops_of(block).any(|own| own == head)).last() {
                Some(left) => after[left].push(block),
                None => within[parent].push(block),
            }
        }
        Nest { header, within, after }
    }
}
