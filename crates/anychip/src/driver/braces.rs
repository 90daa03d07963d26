//! nvcc takes `kernel<<<{2, 2}, {8, 8}>>>`, where clang wants `dim3{2, 2}`.

/// The source with `dim3` before each such list, if it has any. Lines keep their numbers.
pub fn name_launch_lists(source: &[u8]) -> Option<Vec<u8>> {
    let mut lists = Vec::new();
    // How deep in brackets the text is, while it is in a launch configuration.
    let mut depth = None;
    let (mut at, mut starts_argument) = (0, false);
    while at < source.len() {
        let rest = &source[at..];
        let token = &rest[..token_length(rest)];
        match (token, depth) {
            (b"<<<", _) => depth = Some(0),
            (b">>>", Some(0)) | (b";", _) => depth = None,
            (b"{", Some(0)) if starts_argument => {
                lists.push(at);
                depth = Some(1);
            }
            (b"(" | b"[" | b"{", Some(outer)) => depth = Some(outer + 1),
            (b")" | b"]" | b"}", Some(inner)) => depth = usize::checked_sub(inner, 1),
            _ => {}
        }
        if !matches!(token, [b'/', b'/' | b'*', ..] | [b' ' | b'\t' | b'\r' | b'\n' | b'\\']) {
            starts_argument = matches!(token, b"<<<" | b",");
        }
        at += token.len();
    }
    let bounds = [&[0], &lists[..], &[source.len()]].concat();
    let pieces: Vec<_> = bounds.windows(2).map(|pair| &source[pair[0]..pair[1]]).collect();
    (!lists.is_empty()).then(|| pieces.join(&b"dim3"[..]))
}

/// Comments, literals, words and the launch brackets are tokens; so is each other byte.
fn token_length(text: &[u8]) -> usize {
    let through = |from: usize, end: &[u8]| {
        text[from..].windows(end.len()).position(|window| window == end).map_or(text.len(), |at| from + at + end.len())
    };
    match text {
        [b'<', b'<', b'<', ..] | [b'>', b'>', b'>', ..] => 3,
        [b'/', b'/', ..] => text.iter().take_while(|byte| !b"\r\n".contains(byte)).count(),
        [b'/', b'*', ..] => through(2, b"*/"),
        [b'R', b'"', rest @ ..] => {
            let delimiter = rest.iter().take(16).take_while(|&&byte| byte != b'(').copied();
            through(2, &[b')'].into_iter().chain(delimiter).chain([b'"']).collect::<Vec<_>>())
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while at < text.len() && text[at] != *quote && !b"\r\n".contains(&text[at]) {
                at += if text[at..].starts_with(b"\\\r\n") { 3 } else { 1 + usize::from(text[at] == b'\\') };
            }
            text.len().min(at + 1)
        }
        [b'0'..=b'9', ..] => text.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'\'').count(),
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::name_launch_lists;

    fn rewritten(source: &str) -> Option<String> {
        name_launch_lists(source.as_bytes()).map(|text| String::from_utf8(text).unwrap())
    }

    #[test]
    fn lists_in_a_launch_get_a_type() {
        assert_eq!(
            rewritten("f(1'000); k<<< {a, f(b, {1})}, /* block */\n{8}, 0>>>(x, {1});").unwrap(),
            "f(1'000); k<<< dim3{a, f(b, {1})}, /* block */\ndim3{8}, 0>>>(x, {1});"
        );
    }

    #[test]
    fn any_line_end_ends_a_comment_or_continues_a_string() {
        for end in ["\n", "\r\n", "\r"] {
            let source = format!("// a{end}f(\"a\\{end}<<<{{\"); k<<<{{1}}, 1>>>();");
            assert_eq!(rewritten(&source).unwrap(), source.replace("{1}", "dim3{1}"));
        }
    }

    #[test]
    fn other_text_is_left_alone() {
        for source in [
            "k<<<dim3{1, 2}, f(1, {2})>>>({1}, {2});",
            r#"puts("\"k<<<{1}, 1>>>"); // k<<<{1}"#,
            "R\"x(\")\n<<<{1})x\" /* <<<{ */",
            "friend S& operator<<<T>(S&, T); int a[][1] = {{1}, {2}};",
            "\"\\",
        ] {
            assert_eq!(rewritten(source), None, "{source}");
        }
    }
}
