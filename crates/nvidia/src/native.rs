//! Lets NVIDIA's own libraries work in our context, and records their calls for graphs.

use crate::api::{Handle, Status};
use crate::context::{Card, Context};
use crate::queue::NON_BLOCKING;
use anychip_hal::{Native, Replay, Result};
use std::sync::Arc;

/// A capture that forbids nothing to this thread or any other.
const RELAXED: u32 = 2;

impl Native for Card {
    fn enter(&self) -> Result<()> {
        self.context()?.call(|_| Status::SUCCESS)
    }

    fn record(&self, work: &mut dyn FnMut(usize)) -> Result<Replay> {
        let context = self.context()?;
        let mut recorder = context.state.recorder.lock();
        // SAFETY: The driver writes one handle each time, and the lock keeps the stream ours.
        let executable = unsafe {
            let create = || context.ask(|api, out| (api.create_stream)(out, NON_BLOCKING, 0));
            let stream = recorder.map_or_else(create, Ok)?;
            *recorder = Some(stream);
            context.call(|api| (api.begin_capture)(stream, RELAXED))?;
            work(stream);
            let graph = context.ask(|api, out| (api.end_capture)(stream, out))?;
            let executable = context.ask(|api, out| (api.instantiate_graph)(out, graph, 0));
            context.call(|api| (api.destroy_graph)(graph)).and(executable)?
        };
        let recording = Recording { context: context.clone(), executable };
        Ok(Box::new(move |stream| recording.launch(stream)))
    }
}

struct Recording {
    context: Arc<Context>,
    executable: Handle,
}

impl Recording {
    fn launch(&self, stream: Handle) -> Result<()> {
        // SAFETY: The graph lasts as long as its context.
        self.context.conclude(|api| unsafe { (api.launch_graph)(self.executable, stream) }).map(drop)
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        // SAFETY: Nothing else has the handle, and the driver lets a running graph finish.
        _ = self.context.conclude(|api| unsafe { (api.destroy_executable)(self.executable) });
    }
}
