use anychip_image::{Description, Error, HEADER_SIZE, Image, Kernel, Parameter, Variable, VariableKind};

const SPIRV: &[u8] = b"twelve bytes";

fn description() -> Description {
    Description {
        regions: vec![anychip_image::Region {
            kernel: "k".into(),
            style: anychip_image::Style::Loop,
            reduction_bytes: 8,
        }],
        relocatable: true,
        is_hip: true,
        arch: 80,
        kernels: vec![Kernel {
            name: "scale".into(),
            parameters: vec![
                Parameter { size: 8, align: 8, is_pointer: true },
                Parameter { size: 12, align: 4, is_pointer: false },
            ],
            max_threads: Some(256),
            min_blocks: None,
            static_shared_bytes: 1024,
        }],
        variables: vec![Variable { name: "table".into(), size: 1 << 33, kind: VariableKind::Managed }],
    }
}

fn sample() -> Vec<u8> {
    anychip_image::write(SPIRV, &description())
}

#[test]
fn what_is_written_is_read() {
    let bytes = sample();
    assert_eq!(anychip_image::size(&bytes[..HEADER_SIZE]), Ok(bytes.len()));
    let image = Image::parse(&bytes).unwrap();
    assert_eq!((image.spirv, image.description), (SPIRV, description()));
    assert_ne!(image.hash, Image::parse(&anychip_image::write(b"other", &description())).unwrap().hash);
}

#[test]
fn unknown_records_are_skipped() {
    let mut bytes = sample();
    bytes.extend([99, 0, 0, 0, 3, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0]);
    let size = bytes.len() as u32;
    bytes[12..16].copy_from_slice(&size.to_le_bytes());
    assert_eq!(Image::parse(&bytes), Image::parse(&sample()));
}

#[test]
fn linked_images_are_split() {
    let section = [sample(), vec![0; 9], sample(), vec![0; 3]].concat();
    assert_eq!(anychip_image::split(&section).unwrap().len(), 2);
}

#[test]
fn other_formats_are_named() {
    assert_eq!(Image::parse(b"\x50\xed\x55\xba and so on"), Err(Error::Foreign));
    let mut bytes = sample();
    bytes[8] = 2;
    assert_eq!(Image::parse(&bytes), Err(Error::Version(2)));
}

#[test]
fn damage_is_an_error_or_another_image() {
    let bytes = sample();
    assert!((0..bytes.len()).all(|length| Image::parse(&bytes[..length]).is_err()));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let mut bytes = bytes.clone();
        for _ in 0..random.usize(1..4) {
            let position = random.usize(..bytes.len());
            bytes[position] = random.u8(..);
        }
        if let Ok(image) = Image::parse(&bytes) {
            let rewritten = anychip_image::write(image.spirv, &image.description);
            assert_eq!(Image::parse(&rewritten).unwrap().description, image.description);
        }
    }
}

#[test]
fn the_text_form_survives_being_held_as_a_string() {
    let text = anychip_image::to_text(&sample());
    assert!(text.is_ascii() && !text.contains('\0'));
    for text in [text.clone(), format!("\n{text}\0rest"), text.replace('\n', "\r\n")] {
        assert_eq!(anychip_image::from_text(text.as_bytes()), Ok(sample()));
    }
    assert_eq!(anychip_image::from_text(b".version 8.4\n.target sm_80\n"), Err(Error::Foreign));
    assert!(matches!(anychip_image::from_text((text + "?").as_bytes()), Err(Error::Damaged(_))));
}
