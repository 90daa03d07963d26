//! `target data`, `enter data`, `exit data` and `update`.

use crate::devices::Target;
use crate::items::{Clauses, Item, Name, kind::*};
use crate::mapping::Table;
use crate::sections::{Dimension, each_run, offset};
use crate::{Location, Result, carry_out};
use anychip_runtime::Stream;

type Construct = unsafe fn(&mut Table, &Stream, Clauses, [Vec<Item>; 2]) -> Result<()>;

/// The `nowait` form of each has further arguments, which are not needed.
macro_rules! constructs {
    ($($($name:ident),+ => $construct:ident;)*) => {$($(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            location: Option<&Location>, device: i64, count: u32, bases: *mut usize, starts: *const usize,
            sizes: *const usize, kinds: *const u64, names: *const Name, mappers: usize,
        ) {
            let clauses = Clauses { bases, starts, sizes, kinds, names, mappers: mappers as _ };
            // SAFETY: Clang gives lists of this length.
            carry_out(location, || unsafe { apply(device, clauses, count, $construct) })
        }
    )+)*};
}

constructs! {
    __tgt_target_data_begin_mapper, __tgt_target_data_begin_nowait_mapper => enter;
    __tgt_target_data_end_mapper, __tgt_target_data_end_nowait_mapper => exit;
    __tgt_target_data_update_mapper, __tgt_target_data_update_nowait_mapper => update;
}

unsafe fn apply(device: i64, clauses: Clauses, count: u32, construct: Construct) -> Result<()> {
    let Some(target) = Target::numbered(device)? else { return Ok(()) };
    let mut table = target.table()?;
    // SAFETY: The caller vouches for the lists.
    unsafe { construct(&mut table, &target.stream, clauses, clauses.read(count)) }?;
    // Another thread may use the mappings as soon as the table is free.
    Ok(target.stream.synchronize()?)
}

unsafe fn enter(table: &mut Table, stream: &Stream, clauses: Clauses, [listed, mapped]: [Vec<Item>; 2]) -> Result<()> {
    table.enter(stream, &mapped)?;
    for (at, item) in listed.iter().enumerate().filter(|(_, item)| item.is(RETURNED)) {
        // SAFETY: The list has this entry.
        unsafe { clauses.bases.add(at).write(table.translate(item)) };
    }
    Ok(())
}

unsafe fn exit(table: &mut Table, stream: &Stream, _: Clauses, [_, mapped]: [Vec<Item>; 2]) -> Result<()> {
    table.exit(stream, &mapped)
}

unsafe fn update(table: &mut Table, stream: &Stream, _: Clauses, [_, mapped]: [Vec<Item>; 2]) -> Result<()> {
    mapped.iter().filter(|item| !item.is(LITERAL | PRIVATE | ATTACH)).try_for_each(|item| {
        if !item.is(STRIDED) {
            return table.update(stream, item);
        }
        // SAFETY: Clang gives so many dimensions.
        let dimensions = unsafe { std::slice::from_raw_parts(item.start as *const Dimension, item.size) };
        let start = item.base + offset(dimensions, &item.name.to_string())?;
        each_run(start, dimensions, &mut |start, size| table.update(stream, &Item { start, size, ..*item }))
    })
}
