//! Compiled code on disk. Whatever goes wrong here is a miss, never an error.
//!
//! An entry is a file that holds a checksum, then the data. The checksum covers the key too, so a file under the wrong
//! name does not match. Entries are spread over shards of bounded size, so a write looks only at a few of them.

use crate::report;
use blake3::{Hash, OUT_LEN};
use std::fs::{self, DirBuilder, File, Metadata};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const SHARDS: u8 = 32;
const MAX_BYTES: u64 = 512 << 20;
/// What a file is taken to occupy at least.
const BLOCK_BYTES: u64 = 4096;
/// Every file of ours ends in this, finished or not. No other is ever deleted.
const EXTENSION: &str = ".anychip";

pub struct Cache {
    directory: PathBuf,
    shard_bytes: u64,
}

/// Only this user, or root, can have written it.
fn is_trusted(metadata: &Metadata) -> bool {
    // SAFETY: This only reads a number.
    [0, unsafe { libc::geteuid() }].contains(&metadata.uid()) && metadata.mode() & 0o022 == 0
}

impl Cache {
    pub fn from_settings() -> Option<Self> {
        let absolute = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let default = || {
            Some(absolute("XDG_CACHE_HOME").or_else(|| Some(absolute("HOME")?.join(".cache")))?.join("anychip/kernels"))
        };
        let directory = std::env::var_os("CHIP_MODULE_CACHE_DIR").map(PathBuf::from).or_else(default)?;
        // An empty path has no absolute form, which turns the cache off.
        Self::open(std::path::absolute(directory).ok()?, MAX_BYTES)
    }

    fn open(directory: PathBuf, max_bytes: u64) -> Option<Self> {
        if fs::metadata(&directory).is_ok_and(|metadata| !is_trusted(&metadata)) {
            report(format_args!("not using the kernel cache {}: other users can write to it", directory.display()));
            return None;
        }
        Some(Self { directory, shard_bytes: max_bytes / u64::from(SHARDS) })
    }

    fn shard(&self, key: &Hash) -> PathBuf {
        self.directory.join(format!("{:02x}", key.as_bytes()[0] % SHARDS))
    }

    fn path(&self, key: &Hash) -> PathBuf {
        self.shard(key).join(format!("{key}{EXTENSION}"))
    }

    pub fn get(&self, key: &Hash) -> Option<Vec<u8>> {
        let mut file = File::open(self.path(key)).ok()?;
        file.metadata().ok().filter(|metadata| is_trusted(metadata) && metadata.len() <= self.shard_bytes)?;
        let (mut checksum, mut data) = ([0; OUT_LEN], Vec::new());
        file.read_exact(&mut checksum).and_then(|()| file.read_to_end(&mut data)).ok()?;
        (blake3::keyed_hash(key.as_bytes(), &data) == checksum).then_some(data)
    }

    pub fn put(&self, key: &Hash, data: &[u8]) {
        let Some(room) = self.shard_bytes.checked_sub(((OUT_LEN + data.len()) as u64).max(BLOCK_BYTES)) else { return };
        let write = || -> io::Result<()> {
            let shard = self.shard(key);
            DirBuilder::new().recursive(true).mode(0o700).create(&shard)?;
            shrink(&shard, room)?;
            let mut file = tempfile::Builder::new().suffix(EXTENSION).tempfile_in(&shard)?;
            file.write_all(blake3::keyed_hash(key.as_bytes(), data).as_bytes())?;
            file.write_all(data)?;
            file.persist(self.path(key))?;
            Ok(())
        };
        _ = write();
    }
}

/// Deletes the least recently used entries until the rest fit in `room`.
fn shrink(shard: &Path, mut room: u64) -> io::Result<()> {
    let ours = fs::read_dir(shard)?.flatten().filter(|entry| entry.file_name().to_string_lossy().ends_with(EXTENSION));
    let mut entries: Vec<(SystemTime, u64, PathBuf)> = ours
        .filter_map(|entry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.accessed().ok()?.max(metadata.modified().ok()?), metadata.len(), entry.path()))
        })
        .collect();
    entries.sort_unstable();
    for (_, size, path) in entries.into_iter().rev() {
        match room.checked_sub(size.max(BLOCK_BYTES)) {
            Some(left) => room = left,
            None => _ = fs::remove_file(path),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    fn cache(max_bytes: u64) -> (tempfile::TempDir, Cache) {
        let parent = tempfile::tempdir().unwrap();
        let cache = Cache::open(parent.path().join("a cache/é"), max_bytes).unwrap();
        (parent, cache)
    }

    #[test]
    fn a_damaged_or_misplaced_entry_is_a_miss() {
        let ((_parent, cache), key, other) = (cache(MAX_BYTES), blake3::hash(b"key"), blake3::hash(b"other"));
        assert_eq!(cache.get(&key), None);
        cache.put(&key, b"some code");
        cache.put(&other, b"more code");
        assert_eq!(cache.get(&key).unwrap(), b"some code");
        let good = fs::read(cache.path(&key)).unwrap();
        for index in 0..good.len() {
            let mut flipped = good.clone();
            flipped[index] ^= 1;
            for bad in [&flipped[..], &good[..index]] {
                fs::write(cache.path(&key), bad).unwrap();
                assert_eq!(cache.get(&key), None);
            }
        }
        fs::rename(cache.path(&other), cache.path(&key)).unwrap();
        assert_eq!(cache.get(&key), None);
    }

    #[test]
    fn what_others_can_write_is_not_trusted() {
        let ((_parent, cache), key) = (cache(MAX_BYTES), blake3::hash(b"key"));
        cache.put(&key, b"code");
        fs::set_permissions(cache.path(&key), fs::Permissions::from_mode(0o666)).unwrap();
        assert_eq!(cache.get(&key), None);
        fs::set_permissions(&cache.directory, fs::Permissions::from_mode(0o777)).unwrap();
        assert!(Cache::open(cache.directory, MAX_BYTES).is_none());
    }

    #[test]
    fn the_size_is_bounded_and_other_files_stay() {
        let (_parent, cache) = cache(1 << 20);
        let keys: Vec<_> = (0..400u32).map(|number| blake3::hash(&number.to_le_bytes())).collect();
        let notes = cache.shard(&keys[0]).join("notes.txt");
        for key in &keys {
            cache.put(key, &[1; 10_000]);
            assert!(cache.get(key).is_some());
            if key == &keys[0] {
                fs::write(&notes, [0; 50_000]).unwrap();
            }
        }
        assert!(keys.iter().filter_map(|key| cache.get(key)).map(|data| data.len()).sum::<usize>() <= 1 << 20);
        assert!(notes.exists());
    }

    #[test]
    fn a_directory_that_cannot_be_made_only_misses() {
        let (cache, key) = (Cache::open("/dev/null/cache".into(), MAX_BYTES).unwrap(), blake3::hash(b"key"));
        cache.put(&key, b"code");
        assert_eq!(cache.get(&key), None);
    }
}
