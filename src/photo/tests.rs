//! Every photo here is simulated. `tests/pictures/make.py` draws those of the lynx.

use proptest::prelude::*;

use super::{Colour, Cutout, Problem, cut_out, cut_out_of_the_pad};

pub const LYNX: &[u8] = include_bytes!("../../tests/pictures/lynx.jpg");
const ON_A_TABLE: &[u8] = include_bytes!("../../tests/pictures/lynx-on-a-table.jpg");

/// The share of some part of a cutout that has a sort of colour, in hundredths.
fn percent(
    Cutout(grid): &Cutout,
    rows: std::ops::Range<usize>,
    is: impl Fn(Option<[u8; 3]>) -> bool,
) -> usize {
    let cells = &grid.cells
        [grid.height * rows.start / 10 * grid.width..grid.height * rows.end / 10 * grid.width];
    100 * cells.iter().filter(|cell| is(cell.map(Colour::rgb))).count() / cells.len()
}

#[test]
fn a_photo_is_turned_upright_and_loses_its_paper_its_specks_and_its_table() {
    for photo in [LYNX, ON_A_TABLE] {
        let lynx = cut_out(photo).unwrap();
        assert!(lynx.0.width == 48 && (34..=40).contains(&lynx.0.height), "{}", lynx.0.height);
        assert!((40..70).contains(&percent(&lynx, 0..10, |it| it.is_none())));
        assert!(
            percent(&lynx, 0..10, |it| it.is_some_and(|[red, _, blue]| red > 190 && blue < 130))
                > 20
        );
        // Its boots are blue.
        let is_blue =
            |it: Option<[u8; 3]>| it.is_some_and(|[red, _, blue]| red < 100 && blue > 150);
        assert!(percent(&lynx, 9..10, is_blue) > 5 && percent(&lynx, 0..7, is_blue) == 0);
    }
}

#[test]
fn pale_lines_gaps_shadows_tables_and_spots_all_give_the_whole_animal() {
    for file in std::fs::read_dir("tests/pictures").unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        if name.starts_with("lynx") || name == "make.py" {
            continue;
        }
        let animal = cut_out(&std::fs::read(&file).unwrap()).unwrap();
        let heights = if name.contains("fish") { 24..=29 } else { 37..=42 };
        assert!(animal.0.width == 48 && heights.contains(&animal.0.height), "{name}");
        assert!((36..70).contains(&percent(&animal, 0..10, |it| it.is_some())), "{name}");
        // The body is filled in, and stands out from a dark stage.
        assert!(
            animal.0.at(22, animal.0.height * 11 / 20).is_some_and(|it| it.brightness() > 120),
            "{name}"
        );
    }
}

#[test]
fn a_jpeg_may_lack_its_end_marker_but_none_of_its_picture() {
    for photo in [LYNX, ON_A_TABLE] {
        assert!(cut_out(&photo[..photo.len() - 2]).unwrap() == cut_out(photo).unwrap());
    }
    assert!(matches!(cut_out(&LYNX[..LYNX.len() - 300]), Err(Problem::Damaged(_))));
}

#[test]
fn a_drawing_keeps_its_body_where_it_touches_the_pads_edge() {
    let (mut file, mut pixels) = (Vec::new(), Vec::new());
    for (x, y) in (0..320).flat_map(|y| (0..400).map(move |x| (x, y))) {
        let is_drawn = x < 300 && y > 150 || x > 250 && (100..200).contains(&y);
        pixels.extend(if is_drawn { [240, 130, 30, 255] } else { [0; 4] });
    }
    let mut encoder = png::Encoder::new(&mut file, 400, 320);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    let animal = cut_out_of_the_pad(&file).unwrap();
    assert!(
        (animal.0.width, animal.0.height) == (48, 27)
            && percent(&animal, 5..10, |it| it.is_some()) > 70
    );
}

#[test]
fn a_cutout_is_small_as_a_png_and_comes_back_the_same() {
    let lynx = cut_out(LYNX).unwrap();
    let png = lynx.to_png().unwrap();
    assert!(png.len() < 2000 && cut_out(&png).unwrap() == lynx);
}

fn png(width: u32, height: u32, grey: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, width, height).write_header().unwrap();
    if !grey.is_empty() {
        writer.write_image_data(grey).unwrap();
    }
    drop(writer);
    file
}

#[test]
fn what_is_no_drawing_is_refused_with_its_cause() {
    // This one has a header and no pixels, so it is refused for its size before they are missed.
    assert!(matches!(cut_out(&png(8000, 6501, &[])), Err(Problem::TooManyPixels)));
    assert!(matches!(cut_out(&png(8192, 6144, &[])), Err(Problem::Damaged(_))));
    assert!(matches!(cut_out(&[LYNX, &vec![0; 32 << 20]].concat()), Err(Problem::TooManyBytes)));
    assert!(matches!(cut_out(&LYNX[..LYNX.len() / 2]), Err(Problem::Damaged(_))));
    assert!(matches!(cut_out(b"\0\0\0\x18ftypheic"), Err(Problem::OtherFormat)));
    assert!(matches!(cut_out(&png(30, 20, &[190; 600])), Err(Problem::Blank)));
    let shadow: Vec<_> =
        (0..200 * 150).map(|i| if i % 200 + i / 200 > 220 { 90 } else { 200 }).collect();
    let clutter: Vec<_> = (0..200 * 150_u32)
        .map(|i| i.wrapping_mul(i).wrapping_mul(40_503).to_be_bytes()[1])
        .collect();
    for no_figure in [shadow, clutter] {
        assert!(matches!(cut_out(&png(200, 150, &no_figure)), Err(Problem::Blank)));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn any_small_picture_can_be_drawn_or_is_refused(width in 1..40_u32, grey in prop::collection::vec(any::<u8>(), 40..400)) {
        let height = u32::try_from(grey.len()).unwrap() / width;
        if let Ok(picture) = cut_out(&png(width, height, &grey[..(width * height) as usize])) {
            prop_assert!(picture.0.width <= 48 && picture.0.height <= 48);
            crate::render::adopt(crate::view::Figure("A@test"), Some(picture));
        }
    }

    #[test]
    fn a_damaged_header_causes_no_panic(slips in prop::collection::vec((2..700_usize, any::<u8>()), 1..4)) {
        let mut photo = LYNX[..4000].to_vec();
        for (place, byte) in slips {
            photo[place] = byte;
        }
        prop_assert!(cut_out(&photo).map_or(true, |picture| picture.0.width <= 48));
    }
}
