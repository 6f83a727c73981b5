//! What a file's names are shown as.

use super::{PuzzleFile, parse};

#[test]
fn each_traveller_gets_a_picture_of_its_own() {
    for (names, pictures) in [
        (["Łucja", "Ula", "Émile"], ["L", "U", "E"]),
        (["Anna", "Albert", "Lena"], ["A", "B", "L"]),
        (["hen", "chicken", "Маша"], ["chicken", "C", "1"]),
    ] {
        let file = names.map(|name| format!("[[traveller]]\nname = '{name}'\n")).concat();
        let Ok(PuzzleFile::Crossing(crossing)) = parse(&file) else { panic!("{file}") };
        assert!(crossing.kinds.iter().map(|kind| kind.figure.0).eq(pictures), "{names:?}");
    }
}
