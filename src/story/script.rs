//! Writes a part of a tale, one beat at a time.

use std::rc::Rc;

use crate::view::{
    Beat, Block, Deed, Figure, Group, Passage, Picture, Scene, Scenery, Score, Shot,
};
use crate::words::Message;

pub struct Script {
    passages: Vec<Passage>,
    /// What the stage shows while nothing moves.
    still: Rc<Picture>,
    pub scenery: Scenery,
    /// One who has come to see the wish come true.
    guest: Option<Figure>,
}

impl Script {
    pub fn new(still: Picture, scenery: Scenery) -> Self {
        Self { passages: Vec::new(), still: Rc::new(still), scenery, guest: None }
    }

    /// The narrator says a sentence.
    pub fn tell(&mut self, sentence: Message) {
        self.beat(sentence, Rc::clone(&self.still), self.guest.map(|guest| (guest, Deed::Rest)));
    }

    pub fn tell_all(&mut self, sentences: impl IntoIterator<Item = Message>) {
        for sentence in sentences {
            self.tell(sentence);
        }
    }

    /// A sentence about what one character does.
    pub fn by(&mut self, figure: Figure, deed: Deed, sentence: Message) {
        self.guest = self.guest.or((deed == Deed::Answer).then_some(figure));
        self.beat(sentence, Rc::clone(&self.still), Some((figure, deed)));
    }

    /// A sentence with a picture in which nothing happens. With none, it has the usual still.
    pub fn explain(&mut self, sentence: Message, picture: Option<Picture>) {
        self.beat(sentence, picture.map_or_else(|| Rc::clone(&self.still), Rc::new), None);
    }

    /// A sentence for which the last beat's picture stays as it ended.
    pub fn dwell(&mut self, sentence: Message) {
        let picture = self.last_shot().map(|shot| Rc::clone(&shot.picture));
        self.beat(sentence, picture.unwrap_or_else(|| Rc::clone(&self.still)), None);
    }

    /// Says whom the last beat's actor speaks or thinks of.
    pub fn about(&mut self, figures: Vec<Figure>) {
        if let Some(shot) = self.last_shot() {
            shot.about = figures;
        }
    }

    /// Shows a number in the last beat.
    pub fn score(&mut self, sign: &'static str, number: usize, worse: Option<usize>) {
        if let Some(shot) = self.last_shot() {
            shot.score = Some(Score { sign, number, worse });
        }
    }

    /// Everybody who is there now.
    pub fn company(&self) -> Vec<Group> {
        let mut company = self.still.company();
        let guest = self.guest.filter(|&guest| company.iter().all(|group| group.figure != guest));
        company.extend(guest.map(|figure| Group { figure, count: 1 }));
        company
    }

    fn last_shot(&mut self) -> Option<&mut Shot> {
        let mut blocks = self.passages.iter_mut().flatten().rev();
        blocks.find_map(
            |block| if let Block::Beat(beat) = block { Some(&mut beat.shot) } else { None },
        )
    }

    /// A sentence with a scene. A passage has room for one, so a second begins a new passage.
    pub fn show(&mut self, sentence: Message, scene: Scene) {
        let is_a_scene = |block: &Block| matches!(block, Block::Scene(_));
        if self.passages.last().is_some_and(|passage| passage.iter().any(is_a_scene)) {
            self.new_passage();
        }
        self.beat(sentence, Rc::new(scene.picture.clone()), None);
        if let Some(shot) = self.last_shot() {
            shot.is_acted = true;
        }
        self.push(Block::Scene(scene));
    }

    /// A move, after which the stage shows another still.
    pub fn act(&mut self, sentence: Message, scene: Scene, afterwards: Picture) {
        self.show(sentence, scene);
        self.still = Rc::new(afterwards);
    }

    pub fn new_passage(&mut self) {
        self.passages.push(Passage::new());
    }

    pub fn finish(mut self) -> Vec<Passage> {
        self.passages.retain(|passage| !passage.is_empty());
        self.passages
    }

    fn beat(&mut self, sentence: Message, picture: Rc<Picture>, actor: Option<(Figure, Deed)>) {
        let shot = Shot {
            picture,
            is_acted: false,
            actor,
            about: Vec::new(),
            score: None,
            scenery: self.scenery,
        };
        self.push(Block::Beat(Beat { sentence, shot }));
    }

    fn push(&mut self, block: Block) {
        match self.passages.last_mut() {
            Some(passage) => passage.push(block),
            None => self.passages.push(vec![block]),
        }
    }
}
