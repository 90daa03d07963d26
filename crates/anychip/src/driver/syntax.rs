//! Rewrites what nvcc's grammar allows and clang's does not. Lines keep their numbers.

use std::collections::BTreeSet;

/// Template arguments longer than this many tokens are not recognised.
const LONGEST_ARGUMENTS: usize = 256;

/// A token and its offset.
type Token<'a> = (usize, &'a [u8]);

/// The source with `dim3` before each list in a launch, as in `kernel<<<{2, 2}, {8, 8}>>>`, if it has any.
pub fn name_launch_lists(source: &[u8]) -> Option<Vec<u8>> {
    let mut lists = Vec::new();
    // How deep in brackets the text is, while it is in a launch configuration.
    let (mut depth, mut starts_argument) = (None, false);
    for (at, token) in tokens(source) {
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
        starts_argument = matches!(token, b"<<<" | b",");
    }
    insert(source, &lists, b"dim3")
}

/// The source with `template` in each call such as `Cast<T>::convert<N>(x)` that touches one of `lines`, if it has any.
pub fn mark_member_templates(source: &[u8], lines: &BTreeSet<usize>) -> Option<Vec<u8>> {
    let ends: Vec<_> = (0..source.len()).filter(|&at| source[at] == b'\n').collect();
    let line = |at| 1 + ends.partition_point(|&end| end < at);
    let tokens: Vec<_> = tokens(source).collect();
    let name = |index: usize| match tokens[index..] {
        [(_, b"::" | b"." | b"->"), (at, name), (_, b"<"), ..] if name != b"operator" && is_word(name[0]) => {
            let call = call_after_arguments(&tokens[index + 3..])?;
            lines.range(line(tokens[index.saturating_sub(1)].0)..=line(call)).next().map(|_| at)
        }
        _ => None,
    };
    insert(source, &Vec::from_iter((0..tokens.len()).filter_map(name)), b"template ")
}

/// The source with each `__shared__` variable whose name is at one of `places`, a line and a column, left
/// unconstructed, as nvcc leaves it. Its declaration becomes that of a type, and a reference to bare storage follows.
pub fn skip_shared_constructors(source: &[u8], places: &BTreeSet<(usize, usize)>) -> Option<Vec<u8>> {
    let starts: Vec<_> = [0].into_iter().chain((1..source.len()).filter(|&at| source[at - 1] == b'\n')).collect();
    let offset = |&(line, column): &(usize, usize)| (starts.get(line.checked_sub(1)?)? + column).checked_sub(1);
    let names: BTreeSet<_> = places.iter().filter_map(offset).collect();
    let tokens: Vec<_> = tokens(source).collect();
    let (mut text, mut copied) = (Vec::new(), 0);
    for statement in tokens.split_inclusive(|(_, token)| matches!(*token, b";" | b"{" | b"}")) {
        let has = |word: &[u8]| statement.iter().any(|(_, token)| *token == word);
        let is_plain = |pair: &[Token]| !names.contains(&pair[0].0) || matches!(pair[1].1, b";" | b"," | b"[");
        let variables: Vec<_> = statement.iter().filter(|(at, _)| names.contains(at)).collect();
        if variables.is_empty() || !has(b"__shared__") || has(b"=") || !statement.windows(2).all(is_plain) {
            continue;
        }
        for &(at, token) in statement {
            text.extend(&source[copied..at]);
            text.extend(match token {
                b"__shared__" => b"typedef".to_vec(),
                b"static" | b"__device__" => Vec::new(),
                b"alignas" => b"__align__".to_vec(),
                _ if names.contains(&at) => [b"__anychip_type_", token].concat(),
                _ => token.to_vec(),
            });
            copied = at + token.len();
        }
        text.extend(variables.iter().flat_map(|(_, name)| [b" __ANYCHIP_UNCONSTRUCTED(", *name, b")"].concat()));
    }
    (copied > 0).then(|| [&text, &source[copied..]].concat())
}

/// If the tokens are the rest of a list of template arguments and then a parenthesis, the offset of that.
fn call_after_arguments(tokens: &[Token]) -> Option<usize> {
    let (mut angles, mut brackets) = (1_usize, 0_usize);
    for &(at, token) in tokens.iter().take(LONGEST_ARGUMENTS) {
        match token {
            _ if angles == 0 => return (token == b"(").then_some(at),
            b"(" | b"[" | b"{" => brackets += 1,
            b")" | b"]" | b"}" => brackets = brackets.checked_sub(1)?,
            _ if brackets > 0 => {}
            b"<" => angles += 1,
            b">" | b">>>" => angles = angles.checked_sub(token.len())?,
            b";" | b"&&" | b"||" => return None,
            _ => {}
        }
    }
    None
}

fn insert(source: &[u8], places: &[usize], word: &[u8]) -> Option<Vec<u8>> {
    let bounds = [&[0], places, &[source.len()]].concat();
    let pieces: Vec<_> = bounds.windows(2).map(|pair| &source[pair[0]..pair[1]]).collect();
    (!places.is_empty()).then(|| pieces.join(word))
}

/// All but comments and space.
fn tokens(source: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let token_at = |at: usize| (at < source.len()).then(|| (at, &source[at..at + token_length(&source[at..])]));
    std::iter::successors(token_at(0), move |(at, token)| token_at(at + token.len()))
        .filter(|(_, token)| !matches!(token, [b'/', b'/' | b'*', ..] | [b' ' | b'\t' | b'\r' | b'\n' | b'\\']))
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Comments, literals, words and the operators that matter here are tokens; so is each other byte.
fn token_length(text: &[u8]) -> usize {
    let through = |from: usize, end: &[u8]| {
        text[from..].windows(end.len()).position(|window| window == end).map_or(text.len(), |at| from + at + end.len())
    };
    match text {
        [b'<', b'<', b'<', ..] | [b'>', b'>', b'>', ..] => 3,
        [b':', b':', ..] | [b'-', b'>', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] | [b'<', b'<' | b'=', ..] => 2,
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
        // The prefix of a raw string, as in `LR"(`.
        [b'L' | b'U' | b'u', b'R', b'"', ..] => 1,
        [b'u', b'8', b'R', b'"', ..] => 2,
        _ => text.iter().take_while(|&&byte| is_word(byte)).count().max(1),
    }
}

#[cfg(test)]
mod tests {
    use super::{mark_member_templates, name_launch_lists, skip_shared_constructors};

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
    fn only_calls_on_the_named_lines_are_marked() {
        let source =
            "a.f<N>();\nC<T>::@f<(1 > 2), V<W<N>>>(\nx); p->@g<\nN>(a.x < b && c > (d), a.y < 2); q.template h<N>();";
        let marked = mark_member_templates(source.replace('@', "").as_bytes(), &[2, 4].into()).unwrap();
        assert_eq!(String::from_utf8(marked).unwrap(), source.replace('@', "template "));
    }

    #[test]
    fn only_shared_variables_without_initialisers_go_unconstructed() {
        let source =
            b"{ static __shared__ P<A, B> a[2],\r\n b; __shared__ P c = 1; __shared__ P d(1); __shared__ int e; }";
        let places = [(1, 29), (2, 2), (2, 18), (2, 38), (0, 0), (9, 9)].into();
        assert_eq!(
            String::from_utf8(skip_shared_constructors(source, &places).unwrap()).unwrap(),
            "{  typedef P<A, B> __anychip_type_a[2],\r\n __anychip_type_b; __ANYCHIP_UNCONSTRUCTED(a) \
             __ANYCHIP_UNCONSTRUCTED(b) __shared__ P c = 1; __shared__ P d(1); __shared__ int e; }"
        );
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
