#![cfg(feature = "find")]

use anychip_image::{Description, Error, find};
use std::{fs, path::Path, process::Command};

fn run(folder: &Path, command: &[&str]) {
    assert!(Command::new(command[0]).args(&command[1..]).current_dir(folder).status().unwrap().success());
}

#[test]
fn images_are_found_in_objects_archives_and_libraries() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, section) in [("a", ".nv_fatbin"), ("b", ".nv_fatbin"), ("c", "__nv_relfatbin")] {
        fs::write(folder.join(name), anychip_image::write(name.as_bytes(), &Description::default())).unwrap();
        let source = format!(".section {section},\"a\"\n.balign 64\n.incbin \"{name}\"\n");
        fs::write(folder.join(format!("{name}.s")), source).unwrap();
    }
    run(folder, &["cc", "-Wa,--noexecstack", "-c", "a.s", "b.s", "c.s"]);
    run(folder, &["ar", "rc", "all.a", "a.o", "a.s", "c.o"]);
    run(folder, &["cc", "-shared", "-o", "all.so", "a.o", "b.o", "c.o"]);
    let found = |file| {
        find(&fs::read(folder.join(file)).unwrap()).map(|images| images.iter().map(|image| image.spirv[0]).collect())
    };
    assert_eq!(found("b.o"), Ok(b"b".to_vec()));
    assert_eq!(found("all.a"), Ok(b"ac".to_vec()));
    assert_eq!(found("all.so"), Ok(b"abc".to_vec()));
    assert!(matches!(found("a.s"), Err(Error::Container(_))));
}
