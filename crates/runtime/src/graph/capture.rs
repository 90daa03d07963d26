//! Stream capture: what is submitted becomes nodes, and events carry the capture to other streams.

use super::{Graph, Node, Operation};
use crate::{Error, Result, Role, Stream, require};
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::thread::{self, ThreadId};

/// Captures in progress. While there is none, streams need not look at their own state.
static OPEN: AtomicUsize = AtomicUsize::new(0);

pub struct Capture {
    pub graph: Arc<Graph>,
    pub id: u64,
    origin: u64,
    /// The only thread that may end it, if there is one.
    thread: Option<ThreadId>,
    is_invalid: AtomicBool,
    is_over: AtomicBool,
}

/// A place in a capture: what comes next depends on these nodes.
#[derive(Clone)]
pub struct CaptureState {
    pub capture: Arc<Capture>,
    pub dependencies: Vec<Node>,
}

/// The place at which an event was recorded.
#[derive(Clone)]
pub(crate) struct CapturedPoint(Weak<Capture>, Vec<Node>);

/// A stream's part in a capture.
#[derive(Default)]
pub(crate) struct Capturing(Mutex<Option<CaptureState>>);

impl Capture {
    pub fn is_invalid(&self) -> bool {
        self.is_invalid.load(Relaxed)
    }

    fn invalidate(&self, error: Error) -> Error {
        self.is_invalid.store(true, Relaxed);
        error
    }
}

impl CapturedPoint {
    fn capture(&self) -> Option<Arc<Capture>> {
        self.0.upgrade().filter(|capture| !capture.is_over.load(Relaxed))
    }

    /// The error for asking the host about this point.
    pub fn refuse(&self) -> Error {
        self.capture().map_or(Error::InvalidValue, |capture| capture.invalidate(Error::CapturedEvent))
    }
}

impl Stream {
    pub fn capture_state(&self) -> Option<CaptureState> {
        if OPEN.load(Relaxed) == 0 {
            return None;
        }
        let mut state = self.capturing.0.lock();
        state.take_if(|state| state.capture.is_over.load(Relaxed));
        state.clone()
    }

    fn valid_state(&self) -> Result<Option<CaptureState>> {
        match self.capture_state() {
            Some(state) if state.capture.is_invalid() => Err(Error::CaptureInvalidated),
            state => Ok(state),
        }
    }

    pub fn begin_capture(&self, graph: Arc<Graph>, dependencies: Vec<Node>, any_thread: bool) -> Result<()> {
        static IDS: AtomicU64 = AtomicU64::new(1);
        self.device().check()?;
        if self.role() == Role::Legacy {
            return Err(Error::CaptureUnsupported);
        } else if self.capture_state().is_some() {
            return Err(Error::IllegalState);
        }
        require(graph.has_all(&dependencies))?;
        let (id, thread) = (IDS.fetch_add(1, Relaxed), (!any_thread).then(|| thread::current().id()));
        let capture = Capture { graph, id, origin: self.id(), thread, is_invalid: false.into(), is_over: false.into() };
        *self.capturing.0.lock() = Some(CaptureState { capture: capture.into(), dependencies });
        OPEN.fetch_add(1, Relaxed);
        Ok(())
    }

    pub fn end_capture(&self) -> Result<Arc<Graph>> {
        let CaptureState { capture, dependencies } = self.capture_state().ok_or(Error::IllegalState)?;
        if capture.origin != self.id() {
            return Err(capture.invalidate(Error::CaptureUnmatched));
        } else if capture.thread.is_some_and(|thread| thread != thread::current().id()) {
            return Err(Error::CaptureWrongThread);
        }
        let members =
            self.device().streams.select(|other| other.capture_state().is_some_and(|own| own.capture.id == capture.id));
        let tips: Vec<_> = members
            .iter()
            .filter_map(|other| other.capturing.0.lock().take())
            .flat_map(|own| own.dependencies)
            .collect();
        capture.is_over.store(true, Relaxed);
        OPEN.fetch_sub(1, Relaxed);
        if capture.is_invalid() {
            return Err(Error::CaptureInvalidated);
        }
        let (mut work, mut joined) = (dependencies, BTreeSet::new());
        while let Some(node) = work.pop() {
            if joined.insert(node) {
                work.extend(node.dependencies()?);
            }
        }
        if tips.iter().all(|tip| joined.contains(tip)) {
            Ok(capture.graph.clone())
        } else {
            Err(Error::CaptureUnjoined)
        }
    }

    /// Adds to, or replaces, the nodes that the next captured one depends on.
    pub fn depend_on(&self, nodes: &[Node], replace: bool) -> Result<()> {
        let mut state = self.valid_state()?.ok_or(Error::IllegalState)?;
        require(state.capture.graph.has_all(nodes))?;
        let kept = state.dependencies.iter().filter(|_| !replace);
        state.dependencies = kept.chain(nodes).copied().collect::<BTreeSet<_>>().into_iter().collect();
        *self.capturing.0.lock() = Some(state);
        Ok(())
    }

    /// Adds a node if the stream is capturing, and tells whether it is.
    pub fn capture_with(&self, operation: impl FnOnce() -> Result<Operation>) -> Result<bool> {
        let Some(CaptureState { capture, dependencies }) = self.valid_state()? else { return Ok(false) };
        self.depend_on(&[capture.graph.add(operation()?, &dependencies)?], true).map(|()| true)
    }

    /// For what cannot be captured: spoils the capture that it would touch. The legacy stream touches all blocking ones.
    pub(crate) fn refuse_capture(&self) -> Result<()> {
        if OPEN.load(Relaxed) == 0 {
            return Ok(());
        }
        let blocking =
            self.device().streams.select(|other| self.role() == Role::Legacy && other.role() == Role::Blocking);
        let implicit =
            blocking.iter().filter_map(|other| other.capture_state()).map(|state| (state, Error::CaptureImplicit));
        let own = self.capture_state().map(|state| (state, Error::CaptureUnsupported));
        implicit.chain(own).map(|(state, error)| Err(state.capture.invalidate(error))).fold(Ok(()), Result::and)
    }

    pub(crate) fn captured_point(&self) -> Result<Option<CapturedPoint>> {
        Ok(self.valid_state()?.map(|state| CapturedPoint(Arc::downgrade(&state.capture), state.dependencies)))
    }

    /// Waits for an event that was recorded in a capture, which draws this stream into it.
    pub(crate) fn join_capture(&self, point: &CapturedPoint) -> Result<()> {
        let capture = point.capture().ok_or(Error::InvalidValue)?;
        match self.capture_state() {
            Some(own) if own.capture.id != capture.id => {
                return Err(own.capture.invalidate(capture.invalidate(Error::CaptureMerge)));
            }
            Some(_) => {}
            None if self.role() == Role::Legacy => return Err(capture.invalidate(Error::CaptureImplicit)),
            None => *self.capturing.0.lock() = Some(CaptureState { capture, dependencies: Vec::new() }),
        }
        self.depend_on(&point.1, false)
    }

    /// A capturing stream cannot wait for work outside its capture.
    pub(crate) fn refuse_outside_wait(&self) -> Result<()> {
        self.capture_state().map_or(Ok(()), |state| Err(state.capture.invalidate(Error::CaptureIsolation)))
    }
}
