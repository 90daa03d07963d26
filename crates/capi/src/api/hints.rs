//! Advice on managed memory, and attributes of streams and kernel nodes. Most never change a result, so they are
//! checked and kept to be read back.

use crate::types::*;
use anychip_runtime::graph::{Hints, Node, Operation};
use anychip_runtime::hints::Hint;
use anychip_runtime::{Device, Error, Result, Shape, memory, require};
use std::ffi::c_void;

const HOST: i32 = -1;
pub(super) const NO_DEVICE: i32 = -2;
type Id = LaunchAttributeId;

functions! {
    #![streams]
    cudaMemAdvise, hipMemAdvise (pointer: *const c_void, size: usize, advice: MemoryAdvice, device: i32) =>
        advise(pointer, size, advice, device);
    cudaMemAdvise_v2 (pointer: *const c_void, size: usize, advice: MemoryAdvice, location: Location) =>
        advise(pointer, size, advice, number(location).unwrap_or(NO_DEVICE));
    cudaMemPrefetchAsync, hipMemPrefetchAsync (pointer: *const c_void, size: usize, device: i32, stream: Stream = 0) =>
        stream.get()?.prefetch(pointer as usize, size, place(device)?);
    cudaMemPrefetchAsync_v2 (pointer: *const c_void, size: usize, location: Location, flags: u32, stream: Stream = 0) =>
        require(flags == 0).and_then(|()| stream.get()?.prefetch(pointer as usize, size, place(number(location)?)?));
    cuMemPrefetchAsync (pointer: DevicePointer, size: usize, device: i32, stream: Stream) =>
        stream.get()?.prefetch(pointer.0 as usize, size, place(device)?);
    cudaMemRangeGetAttribute, hipMemRangeGetAttribute (
        data: AnyOut, bytes: usize, attribute: RangeAttribute, pointer: *const c_void, size: usize,
    ) => recall(data, bytes, attribute, pointer, size);
    cudaMemRangeGetAttributes, hipMemRangeGetAttributes (
        data: In<AnyOut>, bytes: In<usize>, attributes: In<RangeAttribute>, count: usize, pointer: *const c_void, size: usize,
    ) => {
        require(count != 0)?;
        let mut all = data.list(count)?.into_iter().zip(bytes.list(count)?).zip(attributes.list(count)?);
        all.try_for_each(|((data, bytes), attribute)| recall(data, bytes, attribute, pointer, size))
    };

    cudaStreamSetAttribute, hipStreamSetAttribute (stream: Stream, id: LaunchAttributeId, value: In<LaunchAttributeValue>) => {
        require([Id::LaunchAttributeAccessPolicyWindow, Id::LaunchAttributeSynchronizationPolicy].contains(&id))?;
        keep(&mut stream.get()?.hints.lock(), id, value.get()?)
    };
    cudaStreamGetAttribute, hipStreamGetAttribute (stream: Stream, id: LaunchAttributeId, value: Out<LaunchAttributeValue>) => {
        let stream = stream.get()?;
        let kept = stream.hints.lock().clone();
        value.set(match id {
            Id::LaunchAttributePriority => integer(stream.priority()),
            Id::LaunchAttributeSynchronizationPolicy if !kept.contains_key(&id.0) => integer(SyncPolicy::SyncPolicyAuto.0 as i32),
            Id::LaunchAttributeAccessPolicyWindow | Id::LaunchAttributeSynchronizationPolicy => read(&kept, id),
            _ => return Err(Error::InvalidValue),
        })
    };
    cudaStreamCopyAttributes, hipStreamCopyAttributes (to: Stream, from: Stream) => {
        let hints = from.get()?.hints.lock().clone();
        to.get().map(|to| *to.hints.lock() = hints)
    };
    cudaCtxResetPersistingL2Cache, cuCtxResetPersistingL2Cache () => Device::current().map(drop);

    cudaGraphKernelNodeSetAttribute, hipGraphKernelNodeSetAttribute (node: GraphNode, id: LaunchAttributeId, value: In<LaunchAttributeValue>) =>
        set_on_node(node.into(), id, value.get()?);
    cudaGraphKernelNodeGetAttribute, hipGraphKernelNodeGetAttribute (node: GraphNode, id: LaunchAttributeId, value: Out<LaunchAttributeValue>) =>
        value.set(read_on_node(node.into(), id)?);
    cudaGraphKernelNodeCopyAttributes, hipGraphKernelNodeCopyAttributes (from: GraphNode, to: GraphNode) =>
        NODE_ATTRIBUTES.into_iter().try_for_each(|id| set_on_node(to.into(), id, read_on_node(from.into(), id)?));
}

fn number(location: Location) -> Result<i32> {
    match location.r#type {
        LocationType::MemLocationTypeDevice => Ok(location.id),
        LocationType::MemLocationTypeHost => Ok(HOST),
        _ => Err(Error::InvalidValue),
    }
}

fn place(device: i32) -> Result<Option<&'static Device>> {
    (device != HOST).then(|| Device::get(device)).transpose()
}

fn advise(pointer: *const c_void, size: usize, advice: MemoryAdvice, device: i32) -> Result<()> {
    memory::check_migratable(pointer as usize, size)?;
    let (hint, value) = match advice {
        MemoryAdvice::MemAdviseSetReadMostly => (Hint::ReadMostly, Some(1)),
        MemoryAdvice::MemAdviseUnsetReadMostly => (Hint::ReadMostly, None),
        MemoryAdvice::MemAdviseSetPreferredLocation => place(device).map(|_| (Hint::PreferredPlace, Some(device)))?,
        MemoryAdvice::MemAdviseUnsetPreferredLocation => (Hint::PreferredPlace, None),
        MemoryAdvice::MemAdviseSetAccessedBy => place(device).map(|_| (Hint::AccessedBy(device), Some(device)))?,
        MemoryAdvice::MemAdviseUnsetAccessedBy => place(device).map(|_| (Hint::AccessedBy(device), None))?,
        _ => return Err(Error::InvalidValue),
    };
    hint.set(pointer as usize..pointer as usize + size, value);
    Ok(())
}

fn recall(data: AnyOut, bytes: usize, attribute: RangeAttribute, pointer: *const c_void, size: usize) -> Result<()> {
    require(size != 0).and(memory::check_migratable(pointer as usize, size))?;
    let range = pointer as usize..pointer as usize + size;
    let (hint, otherwise) = match attribute {
        RangeAttribute::MemRangeAttributeReadMostly => (Hint::ReadMostly, 0),
        RangeAttribute::MemRangeAttributePreferredLocation => (Hint::PreferredPlace, NO_DEVICE),
        RangeAttribute::MemRangeAttributeLastPrefetchLocation => (Hint::LastPrefetch, NO_DEVICE),
        RangeAttribute::MemRangeAttributeAccessedBy => {
            require(bytes != 0 && bytes.is_multiple_of(4))?;
            let places = (0..Device::all()?.len() as i32).chain([HOST]);
            let found = places.filter_map(|place| Hint::AccessedBy(place).get(&range));
            return data.cast().set_all(found.chain(std::iter::repeat(NO_DEVICE)).take(bytes / 4));
        }
        _ => return Err(Error::InvalidValue),
    };
    require(bytes == 4).and_then(|()| data.cast().set(hint.get(&range).unwrap_or(otherwise)))
}

const NODE_ATTRIBUTES: [Id; 3] =
    [Id::LaunchAttributeAccessPolicyWindow, Id::LaunchAttributeCooperative, Id::LaunchAttributePriority];

fn integer(number: i32) -> LaunchAttributeValue {
    let mut value = LaunchAttributeValue::default();
    value.priority = number;
    value
}

fn keep(hints: &mut Hints, id: Id, value: LaunchAttributeValue) -> Result<()> {
    // SAFETY: Any bits are a value of each member.
    let (window, policy, bytes) = unsafe { (value.accessPolicyWindow, value.syncPolicy, value.pad) };
    require(match id {
        Id::LaunchAttributeAccessPolicyWindow => {
            (0.0..=1.0).contains(&window.hitRatio) && window.hitProp.0 <= 2 && window.missProp.0 <= 1
        }
        Id::LaunchAttributeSynchronizationPolicy => (1..=4).contains(&policy.0),
        _ => true,
    })?;
    hints.insert(id.0, bytes.map(|byte| byte as u8));
    Ok(())
}

fn read(hints: &Hints, id: Id) -> LaunchAttributeValue {
    LaunchAttributeValue { pad: hints.get(&id.0).map_or([0; 64], |bytes| bytes.map(|byte| byte as _)) }
}

fn set_on_node(node: Node, id: Id, value: LaunchAttributeValue) -> Result<()> {
    let Operation::Launch(launch) = node.operation()? else { return Err(Error::InvalidValue) };
    require(NODE_ATTRIBUTES.contains(&id))?;
    if id != Id::LaunchAttributeCooperative {
        return node.hints(|hints| keep(hints, id, value))?;
    }
    // SAFETY: Any bits are a value of the member, and the launch holds its own arguments.
    node.set_operation(unsafe {
        launch
            .function
            .operation(Shape { cooperative: value.cooperative != 0, ..launch.shape }, launch.values.as_ptr().cast())
    }?)
}

fn read_on_node(node: Node, id: Id) -> Result<LaunchAttributeValue> {
    let Operation::Launch(launch) = node.operation()? else { return Err(Error::InvalidValue) };
    require(NODE_ATTRIBUTES.contains(&id))?;
    match id {
        Id::LaunchAttributeCooperative => Ok(integer(launch.shape.cooperative.into())),
        _ => node.hints(|hints| read(hints, id)),
    }
}
