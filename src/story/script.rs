//! Writes a part of a tale, one beat at a time.

use std::rc::Rc;

use crate::view::{Beat, Block, Deed, Figure, Passage, Picture, Scene, Scenery, Shot};
use crate::words::Message;

pub struct Script {
    passages: Vec<Passage>,
    /// What the stage shows while nothing moves.
    still: Rc<Picture>,
    scenery: Scenery,
}

impl Script {
    pub fn new(still: Picture, scenery: Scenery) -> Self {
        Self { passages: Vec::new(), still: Rc::new(still), scenery }
    }

    /// The narrator says a sentence.
    pub fn tell(&mut self, sentence: Message) {
        self.beat(sentence, Rc::clone(&self.still), None);
    }

    pub fn tell_all(&mut self, sentences: impl IntoIterator<Item = Message>) {
        for sentence in sentences {
            self.tell(sentence);
        }
    }

    /// A sentence about what one character does.
    pub fn by(&mut self, figure: Figure, deed: Deed, sentence: Message) {
        self.beat(sentence, Rc::clone(&self.still), Some((figure, deed)));
    }

    /// A sentence with a scene. A passage has room for one, so a second begins a new passage.
    pub fn show(&mut self, sentence: Message, scene: Scene) {
        let is_a_scene = |block: &Block| matches!(block, Block::Scene(_));
        if self.passages.last().is_some_and(|passage| passage.iter().any(is_a_scene)) {
            self.new_passage();
        }
        self.beat(sentence, Rc::new(scene.picture.clone()), None);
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
        self.push(Block::Beat(Beat {
            sentence,
            shot: Shot { picture, actor, scenery: self.scenery },
        }));
    }

    fn push(&mut self, block: Block) {
        match self.passages.last_mut() {
            Some(passage) => passage.push(block),
            None => self.passages.push(vec![block]),
        }
    }
}
