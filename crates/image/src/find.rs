use object::read::archive::ArchiveFile;
use object::{FileKind, Object, ObjectSection};

use crate::{Error, Image, split};

/// Where clang puts whole and relocatable device code.
const SECTIONS: [&str; 2] = [".nv_fatbin", "__nv_relfatbin"];

/// Every image in an ELF executable, object or shared library, in an archive of objects, or in a file of images.
pub fn find(file: &[u8]) -> Result<Vec<Image<'_>>, Error> {
    if file.starts_with(&crate::MAGIC) {
        return split(file);
    } else if FileKind::parse(file)? != FileKind::Archive {
        return find_in_object(file);
    }
    let mut images = Vec::new();
    for member in ArchiveFile::parse(file)?.members() {
        let member = member?.data(file)?;
        if FileKind::parse(member) == Ok(FileKind::Elf64) {
            images.extend(find_in_object(member)?);
        }
    }
    Ok(images)
}

fn find_in_object(file: &[u8]) -> Result<Vec<Image<'_>>, Error> {
    let mut images = Vec::new();
    for section in object::File::parse(file)?.sections() {
        if section.name().is_ok_and(|name| SECTIONS.contains(&name)) {
            images.extend(split(section.data()?)?);
        }
    }
    Ok(images)
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::Container(error.to_string())
    }
}
