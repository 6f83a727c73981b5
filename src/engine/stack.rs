//! The open screens, and the one place where buttons and time reach them.

use std::time::Duration;

use super::bookmark::{Bookmark, Place};
use super::foresight::Foresight;
use super::gesture::{Button, Contact, Gesture, Gestures};
use super::idle::{Idle, Stage};
use super::invitation::{self, Invitation};
use super::narrator::Narrator;
use super::preferences::Preferences;
use super::progress::Progress;
use super::record::{Record, State};
use super::screen::{Context, Go, Language, Night, Screen};
use super::screens::{Attract, Bedtime, GrownUps};
use super::series::Series;
use super::settings::{Counts, Settings};
use super::{doors, reopen};
use crate::view::{Cue, Effect, Light, Plan, Reading, Speech, View};

/// What one step of the engine leads to.
pub struct Output {
    /// `None` if the last view still holds.
    pub view: Option<View>,
    pub light: Light,
    pub cues: Vec<Cue>,
    /// Empty unless the engine is [planning](Engine::set_planning).
    pub plan: Plan,
    /// When to step again if no button moves.
    pub deadline: Option<Duration>,
}

pub struct Engine {
    context: Context,
    /// Never empty. The last is the one that the visitor is at.
    screens: Vec<Box<dyn Screen>>,
    /// Shown over the screens until someone presses a button.
    attract: Option<Attract>,
    /// How many tales the finished rounds of the attract mode have told. The next round begins
    /// with the tale after those.
    attractions: u32,
    /// What an exhibit returns to, if not to its first screen.
    exhibited: Option<Bookmark>,
    /// Only for a speaker that makes sentences ahead.
    foresight: Option<Foresight>,
    gestures: Gestures,
    idle: Idle,
    invitation: Invitation,
    /// Whether somebody has pressed a button, and the box has not given them up for gone.
    is_attended: bool,
    has_changed: bool,
}

impl Engine {
    /// There must be at least one language. The box starts in the preferred one, or the first.
    pub fn new(
        settings: Settings,
        languages: Vec<Language>,
        counts: Counts,
        preferences: Preferences,
        progress: Progress,
        series: Series,
        now: Duration,
    ) -> Self {
        let (idle, invitation) = (Idle::new(&settings, now), Invitation::new(&settings, now));
        let is_preferred = |it: &Language| Some(&it.code) == preferences.language.as_ref();
        let mut context = Context {
            language: languages.iter().position(is_preferred).unwrap_or(0),
            now,
            settings,
            languages,
            preferences,
            narrator: Narrator::default(),
            progress,
            series,
            place: Place::default(),
            opened: None,
            notebook: Vec::new(),
            tellings: 0,
            dials: counts.clone(),
            told: counts,
            held: [false; 4],
            is_attracting: false,
            is_return_due: false,
            is_next_to_menu: true,
        };
        let screens = doors::home(&mut context);
        Self {
            context,
            screens,
            attract: None,
            attractions: 0,
            exhibited: None,
            foresight: None,
            gestures: Gestures::default(),
            idle,
            invitation,
            is_attended: false,
            has_changed: true,
        }
    }

    /// Handles the state of the voice and every contact since the last step, and then whatever has
    /// come due.
    pub fn step(
        &mut self,
        contacts: &[(Button, Contact)],
        speech: Speech,
        now: Duration,
    ) -> Output {
        self.context.now = now;
        self.update_audibility();
        if self.context.narrator.hear(speech) {
            match (&mut self.attract, self.screens.last_mut()) {
                (Some(attract), _) => attract.speech_changed(&self.context),
                (None, Some(screen)) => screen.speech_changed(&self.context),
                (None, None) => {}
            }
        }
        for &(button, contact) in contacts {
            self.contact(button, contact);
        }
        while let Some(gesture) = self.gestures.repeat(now) {
            self.gesture(gesture);
        }
        if self.gestures.is_long_back(now) {
            self.on_top(|_, context| GrownUps::open(context).map_or(Go::Stay, Go::Open));
        }
        self.move_on();
        while let Some(stage) = self.idle.next_stage(now) {
            self.enter(stage);
        }
        self.update_audibility();
        let view = self.new_view();
        let narrator = &mut self.context.narrator;
        self.invitation.advance(narrator, now);
        if narrator.is_audible()
            && (self.is_attended || self.context.settings.attract_sound)
            && self.invitation == Invitation::Over
            && let Some(lines) = view.as_ref().and_then(View::announcement)
        {
            narrator.announce(lines, self.gestures.is_repeating());
        }
        let (cues, next_cue) = (narrator.take_cues(now), narrator.deadline());
        let plan = self.plan();
        let deadlines = [
            self.foresight.as_ref().and_then(Foresight::deadline),
            self.gestures.deadline(),
            self.screen_deadline(),
            self.idle.deadline(),
            self.invitation.deadline(),
            next_cue,
        ];
        Output {
            view,
            light: self.light(),
            cues,
            plan,
            deadline: deadlines.into_iter().flatten().min(),
        }
    }

    /// For a speaker that makes sentences ahead.
    pub fn set_planning(&mut self, is_planning: bool) {
        self.foresight = is_planning.then(|| self.foresight.take().unwrap_or_default());
    }

    fn plan(&mut self) -> Plan {
        if self.foresight.is_none() {
            return Plan::default();
        }
        let screens = self.shown().into_iter().chain(self.screens.iter().rev().map(AsRef::as_ref));
        let script = screens.clone().find_map(|screen| screen.script(&self.context));
        let bedtime = screens.clone().find_map(Screen::bedtime_to_come);
        let now = script.map(|script| Reading { script, speed: self.speed() });
        let later = self.foresight.as_mut().map(|it| it.advance(bedtime, &self.context));
        Plan { now, later: later.unwrap_or_default() }
    }

    /// In percent. It is 0 while the box has no need of its loudspeaker.
    pub fn volume(&self) -> u32 {
        let Settings { sound, attract_sound, .. } = self.context.settings;
        let is_silent = self.is_asleep() || self.attract.is_some() && !attract_sound;
        let share = match self.night() {
            _ if !sound || is_silent => 0,
            Some(night) => night.pace.volume,
            None if self.invitation == Invitation::Over => 100,
            None => invitation::VOLUME,
        };
        (self.context.volume() * share).div_ceil(100)
    }

    /// In percent of the usual speed.
    pub fn speed(&self) -> u32 {
        self.context.speed() * self.night().map_or(100, |night| night.pace.speed) / 100
    }

    pub fn series(&self) -> Series {
        self.context.series
    }

    pub fn merge_series(&mut self, other: Series) {
        self.context.series.merge(other);
    }

    pub fn preferences(&self) -> &Preferences {
        &self.context.preferences
    }

    pub fn progress(&self) -> &Progress {
        &self.context.progress
    }

    /// Takes in what another box has won.
    pub fn merge_progress(&mut self, other: Progress) {
        self.context.progress.merge(other);
        self.has_changed = true;
    }

    /// Does what picking an entry of the list in sight, and then pressing Select, would do.
    pub fn touch(&mut self, entry: usize, now: Duration) {
        self.context.now = now;
        self.idle.pressed(now);
        if self.screens.last_mut().is_some_and(|screen| screen.touch(entry, &mut self.context)) {
            self.tap(Button::Select, now);
        }
    }

    pub fn tap(&mut self, button: Button, now: Duration) {
        self.context.now = now;
        self.contact(button, Contact::Pressed);
        self.contact(button, Contact::Released);
    }

    /// Ends a move that is being acted. Returns whether the same screen is still in sight.
    pub fn skip_acting(&mut self, now: Duration) -> bool {
        self.context.now = now;
        let before = self.screen_name();
        self.on_top(|screen, context| screen.skip_acting(context));
        self.screen_name() == before
    }

    /// For a host that has a switch for the sound. Whoever works it is there to listen.
    #[cfg(feature = "web")]
    pub fn switch_sound(&mut self, is_on: bool) {
        (self.context.settings.sound, self.is_attended, self.has_changed) = (is_on, true, true);
    }

    /// For a host that keeps the volume and the speed itself.
    #[cfg(feature = "web")]
    pub fn prefer(&mut self, preferences: Preferences) {
        self.context.preferences = preferences;
    }

    /// A box does not speak to an empty room, unless it is set to.
    fn update_audibility(&mut self) {
        let has_listeners = self.is_attended
            || self.context.settings.attract_sound
            || self.invitation != Invitation::Over;
        self.context.narrator.set_audible(has_listeners && self.volume() > 0);
    }

    fn night(&self) -> Option<Night> {
        self.shown()?.night()
    }

    fn is_asleep(&self) -> bool {
        self.night().is_none() && self.light() == Light::Off
    }

    pub fn light(&self) -> Light {
        if self.attract.is_some() {
            Light::Bright
        } else if let Some(night) = self.night() {
            night.light
        } else if self.idle.has_reached(Stage::Sleep) {
            Light::Off
        } else if self.idle.has_reached(Stage::Dim) {
            Light::Dim
        } else {
            Light::Bright
        }
    }

    /// The place of the language that the view is to be shown in.
    pub fn language(&self) -> usize {
        self.context.language
    }

    pub fn screen_name(&self) -> &'static str {
        self.shown().map_or("", Screen::name)
    }

    pub fn has_ended(&self) -> bool {
        self.shown().is_some_and(Screen::has_ended)
    }

    /// The counts that each puzzle's last tale began with.
    pub fn told(&self) -> &Counts {
        &self.context.told
    }

    /// The counts on each puzzle's dials.
    #[cfg(any(test, feature = "web"))]
    pub fn dials(&self) -> &Counts {
        &self.context.dials
    }

    /// What is open, under the attract mode if that is running.
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code, reason = "only the page asks"))]
    pub fn bookmark(&self) -> Bookmark {
        let mut bookmark = Bookmark::default();
        for (screen, is_covered) in self.lasting_screens() {
            screen.describe(&mut bookmark, is_covered, &self.context);
        }
        bookmark
    }

    /// All that the bookmark leaves out.
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code, reason = "only the page asks"))]
    pub fn record(&self) -> Record {
        Record {
            screens: self.lasting_screens().map(|(it, is_covered)| it.state(is_covered)).collect(),
            notebook: self.context.notebook.clone(),
            tellings: u32::try_from(self.context.tellings).unwrap_or(0),
        }
    }

    /// The screens under the grown-ups' own and under Bedtime, which are never reopened, and whether each is covered.
    fn lasting_screens(&self) -> impl Iterator<Item = (&dyn Screen, bool)> {
        let count = self
            .screens
            .iter()
            .map(|it| it.name())
            .take_while(|it| !GrownUps::NAMES.contains(it) && *it != Bedtime::NAME)
            .count();
        (1..=count).zip(&self.screens).map(move |(depth, screen)| (screen.as_ref(), depth < count))
    }

    /// Opens what is described, in place of what is open. An error says what is wrong with it.
    /// A link has an empty record.
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code, reason = "only the page asks"))]
    pub fn reopen(&mut self, bookmark: &Bookmark, record: &Record) -> Result<(), String> {
        // A tale that is open is told again, with the same number.
        let is_telling = record.screens.iter().any(|state| matches!(state, State::Tale { .. }));
        self.context.tellings = record.tellings.saturating_sub(is_telling.into()).into();
        self.context.notebook.clone_from(&record.notebook);
        self.screens = reopen::screens(bookmark, &record.screens, &mut self.context)?;
        reopen::restore(&mut self.screens, &record.screens, &mut self.context);
        self.has_changed = true;
        Ok(())
    }

    /// Has an exhibit return to this, in place of its first screen.
    #[cfg(feature = "web")]
    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.exhibited = Some(bookmark);
    }

    pub fn view(&self) -> Option<View> {
        Some(self.shown()?.view(&self.context))
    }

    fn new_view(&mut self) -> Option<View> {
        if !std::mem::take(&mut self.has_changed) {
            return None;
        }
        self.context.is_attracting = self.attract.is_some();
        self.context.is_next_to_menu = self.screens.len() == 2;
        self.view()
    }

    fn shown(&self) -> Option<&dyn Screen> {
        match &self.attract {
            Some(attract) => Some(attract),
            None => self.screens.last().map(AsRef::as_ref),
        }
    }

    /// A screen does not move while the box is asleep.
    fn screen_deadline(&self) -> Option<Duration> {
        self.shown()?.deadline().filter(|_| !self.is_asleep())
    }

    fn contact(&mut self, button: Button, contact: Contact) {
        let mut gesture = self.gestures.contact(button, contact, self.context.now);
        if contact == Contact::Pressed {
            // The press that wakes the box does nothing else.
            if self.is_asleep() || self.attract.take().is_some() {
                self.gestures.mute();
                gesture = None;
                self.context.narrator.start_afresh();
                self.context.narrator.drop_effects();
            }
            self.idle.pressed(self.context.now);
            (self.is_attended, self.invitation) = (true, Invitation::Over);
            self.update_audibility();
            if self.night().is_none() {
                self.context.narrator.play(Effect::Press);
            }
            self.return_if_due();
        }
        self.context.held = self.gestures.held();
        self.on_top(|screen, context| screen.held_changed(context));
        if let Some(gesture) = gesture {
            self.gesture(gesture);
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.idle.pressed(self.context.now);
        self.context.narrator.drop_effects();
        self.on_top(|screen, context| screen.gesture(gesture, context));
    }

    /// Ticks the screen in sight, if it is moving and its time has come.
    fn move_on(&mut self) {
        let now = self.context.now;
        let Some(deadline) = self.screen_deadline() else { return };
        let Some(attract) = &mut self.attract else {
            if self.shown().is_some_and(Screen::is_activity) {
                self.idle.moved(now);
            }
            if deadline <= now {
                self.on_top(|screen, context| screen.tick(context));
            }
            return;
        };
        if deadline > now {
            return;
        }
        self.has_changed = true;
        if let Go::Back = attract.tick(&mut self.context) {
            self.attractions = attract.next_number();
            self.attract = None;
            if let Some(rest) = self.context.settings.attract_again {
                self.idle.attract_at(now + rest);
            }
            self.return_if_due();
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.is_attended &= stage == Stage::Dim;
        self.invitation = Invitation::Over;
        match stage {
            Stage::Return => {
                self.context.is_return_due = true;
                self.return_if_due();
            }
            // Only an exhibit wakes by itself after a bedtime.
            Stage::Attract if self.night().is_some() && !self.context.settings.is_an_exhibit() => {}
            Stage::Attract => {
                self.attract = Some(Attract::new(self.attractions, &mut self.context));
            }
            Stage::Dim | Stage::Sleep => {}
        }
        self.has_changed = true;
    }

    /// Goes back to the first screen, unless the attract mode is telling a tale. In the dark the
    /// return stays due, so that a first screen that moves begins anew for whoever wakes the box.
    fn return_if_due(&mut self) {
        if !self.context.is_return_due || self.attract.is_some() {
            return;
        }
        self.context.is_return_due = self.is_asleep();
        self.context.language = 0;
        self.context.dials = self.context.settings.start.clone();
        (self.context.progress, self.context.place) = Default::default();
        self.context.notebook.clear();
        let reopened = |it| reopen::screens(it, &[], &mut self.context).ok();
        let exhibited = self.exhibited.as_ref().and_then(reopened);
        self.screens = exhibited.unwrap_or_else(|| doors::home(&mut self.context));
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) {
        self.has_changed = true;
        let Some(screen) = self.screens.last_mut() else { return };
        match act(screen.as_mut(), &mut self.context) {
            Go::Stay => return,
            Go::Mute => {}
            Go::Open(next) => self.screens.push(next),
            Go::Replace(next) => *screen = next,
            Go::Back => drop(self.screens.pop()),
            Go::Home => self.screens.clear(),
        }
        if self.screens.is_empty() {
            self.screens = doors::home(&mut self.context);
        }
        self.gestures.mute();
        self.context.narrator.start_afresh();
    }
}
