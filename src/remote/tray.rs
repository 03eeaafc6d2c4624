//! The dice tray, for a phone. It has no turns. Each phone keeps its own name, colour and rolls, and
//! sends them with its throw.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Guests, Invitation,
    client::{Client, Refused},
    command::{Command, Envelope, Verb},
    screen::Screen,
    server::{LinkKind, new_key},
};
use crate::{
    drawings::dyes::Dye,
    engine::{
        dice::{Set, SetError, Sum, Tally, Throw, Thrower, Token, TokenKind, Verdict, signed},
        game::{Purpose, Seed},
        matches::Refusal,
        storage::Occupant,
    },
    language::{Language, Text, ToText},
    presenter::dice::{Caller, PastThrow, Reading, dyes},
};

/// Of one throw, on a phone.
const MOST_SUMS: usize = 24;

/// All that the phones may know.
#[derive(Default)]
pub struct TrayView<'a> {
    /// What is in the tray, unless that is secret.
    pub set: Option<&'a Set>,
    pub is_rolling: bool,
    /// The latest first.
    pub throws: &'a [PastThrow],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollCommand {
    /// Empty for the dice that are in the tray.
    dice: String,
    name: String,
    dye: Dye,
    flick: Option<[f32; 2]>,
    is_secret: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AskedThrow {
    pub by: Option<Caller>,
    /// None for the dice that are in the tray.
    pub set: Option<Set>,
    /// So far right and up.
    pub flick: Option<[f32; 2]>,
    /// It has been made already, and only its phone has the result.
    pub is_secret: bool,
}

impl Guests {
    pub fn invitation_to_throw(&mut self) -> Invitation {
        let new = || Client::new(self.server.lobby.new_link(new_key(), LinkKind::Shared));
        let throwers = self.throwers.take().unwrap_or_else(new);
        let invitation = self.invitation_of(&throwers);
        self.throwers = Some(throwers);
        invitation
    }

    /// While the dice tray is open. Returns the throw that a phone asks for, if one does.
    pub fn serve_tray(&mut self, tray: &TrayView) -> Option<AskedThrow> {
        let (watchers, mut asked) = (self.watchers.link.clone(), None);
        self.read_news(|client, (text, language), _| {
            if Arc::ptr_eq(&client.link, &watchers) {
                return Err(Refused::NoSeat);
            }
            let (throw, answer) = tray.obey(text, asked.is_some(), language)?;
            asked = Some(throw);
            Ok(answer)
        });
        for client in self.everybody() {
            let is_watcher = Arc::ptr_eq(&client.link, &watchers);
            client.show(
                |language| Screen::of_tray(tray, is_watcher, language).to_json(),
                None,
                &[],
            );
        }
        self.finish_publishing();
        asked
    }
}

impl TrayView<'_> {
    /// `is_taken` if another phone was quicker. A secret throw comes with the answer for its socket.
    fn obey(
        &self,
        text: &str,
        is_taken: bool,
        language: Language,
    ) -> Result<(AskedThrow, Option<Value>), Refused> {
        let Envelope { command, .. } =
            serde_json::from_str(text).map_err(|_| Refused::Malformed)?;
        let asked = match command {
            _ if self.is_rolling || is_taken => return Err(Refusal::DiceInTheAir.into()),
            Command::Flick(flick) => AskedThrow { flick: Some(flick), ..AskedThrow::default() },
            Command::Roll(RollCommand { dice, name, dye, flick, is_secret }) => AskedThrow {
                by: Some(Caller { name: Occupant::free_name(&name, |_| false), dye }),
                set: (!dice.trim().is_empty()).then(|| read(&dice)).transpose()?,
                flick,
                is_secret,
            },
            command if command == Verb::Throw.into() => AskedThrow::default(),
            _ => return Err(Refusal::NotNow.into()),
        };
        let set = asked.set.as_ref().or(self.set);
        let set = set.ok_or(Refused::Because(say!("tray-type-a-roll").into()))?;
        let secret = asked.is_secret.then(|| throw_unseen(set, &asked)).transpose()?;
        let answer = secret.map(|throw| json!({ "secret": draw_throw(&throw, language) }));
        Ok((asked, answer))
    }

    pub(super) fn draw(&self, is_watcher: bool, language: Language) -> Value {
        let dye = |dye: Dye| json!({ "id": dye, "label": language.message(dye.name()), "colour": dye.css() });
        json!({
            "kind": "tray",
            "is_watcher": is_watcher,
            "dyes": Dye::ALL.map(dye),
            "throws": Vec::from_iter(self.throws.iter().map(|it| draw_throw(it, language))),
        })
    }
}

fn read(text: &str) -> Result<Set, Refused> {
    let set: Set = text.parse().map_err(|it: SetError| Refused::Because(it.as_sentence()))?;
    set.dice_to_throw().map_err(|it| Refused::Because(it.as_sentence()))?;
    Ok(set)
}

/// The table waits for it, so it must be small.
fn throw_unseen(set: &Set, asked: &AskedThrow) -> Result<PastThrow, Refused> {
    if set.dice().len() > Thrower::MOST_DICE || set.room() > 4 * Thrower::MOST_DICE {
        return Err(Refused::Because(say!("tray-secret-too-large", most = Thrower::MOST_DICE)));
    }
    let (tally, tray) = (Tally::new(set, &[]), Thrower::Hand.tray(set.room()));
    let rng = &mut Seed::or_random(None).stream(Purpose::Chance, 0);
    let throw = Throw::of_roll(&tally, tray, Thrower::Hand.launch(tray, rng), rng);
    let dyes = dyes(set, asked.by.as_ref().map(|caller| caller.dye));
    let reading = Reading::Sums(tally.having_read(&throw.readings).sums(), dyes);
    Ok(PastThrow { by: asked.by.clone(), result: Some((set.to_string(), reading)) })
}

fn draw_throw(throw: &PastThrow, language: Language) -> Value {
    let reading = throw.result.as_ref().map(|(_, reading)| reading);
    let (sums, pieces) = match reading {
        Some(Reading::Sums(sums, dyes)) => {
            let rest = if sums.len() > MOST_SUMS { "…".into() } else { Text::EMPTY };
            (sums.iter().take(MOST_SUMS).map(|it| draw_sum(it, dyes)).collect(), rest)
        }
        _ => (Vec::new(), reading.map(Reading::headline).unwrap_or_default()),
    };
    json!({
        "title": language.format(&throw.title()),
        "colour": throw.by.as_ref().map(|caller| caller.dye.css()),
        "cry": language.format(&reading.and_then(Reading::cry)),
        "sums": sums,
        "pieces": language.format(&pieces),
    })
}

fn draw_sum(sum: &Sum, dyes: &[Dye]) -> Value {
    let token = |Token { text, kind, verdict }: &Token| {
        let look = match verdict {
            Verdict::Counts if *kind == TokenKind::Label => "label",
            Verdict::Counts => "",
            Verdict::Success => "success",
            Verdict::Failure => "failure",
            Verdict::Dropped => "dropped",
        };
        let colour = if let &TokenKind::Dice(die) = kind { Some(dyes[die].css()) } else { None };
        json!({ "text": text, "look": look, "colour": colour })
    };
    let tokens = sum.tokens.iter().filter(|_| sum.tokens.len() > 1).map(token);
    json!({ "total": signed(sum.total), "tokens": Vec::from_iter(tokens) })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAP: &str = r#"{"seq": 1, "act": "throw"}"#;

    fn lying() -> TrayView<'static> {
        static WHOLE: std::sync::LazyLock<Set> = std::sync::LazyLock::new(Set::whole);
        TrayView { set: Some(&WHOLE), ..TrayView::default() }
    }

    fn obey(view: &TrayView, text: &str) -> Result<(AskedThrow, Option<Value>), String> {
        view.obey(text, false, Language::ENGLISH).map_err(|refusal| refusal.to_string())
    }

    fn roll(dice: &str, is_secret: bool) -> String {
        let roll = json!({ "dice": dice, "name": " Ann\n", "dye": "Teal", "is_secret": is_secret });
        json!({ "seq": 1, "roll": roll }).to_string()
    }

    #[test]
    fn a_phone_throws_only_dice_that_lie_still() {
        let flick = r#"{"seq": 1, "flick": [0, 1]}"#;
        assert_eq!(obey(&lying(), TAP), Ok((AskedThrow::default(), None)));
        assert_eq!(obey(&lying(), flick).unwrap().0.flick, Some([0.0, 1.0]));
        assert!(lying().obey(TAP, true, Language::ENGLISH).is_err());
        assert!(obey(&TrayView { is_rolling: true, ..lying() }, flick).is_err());
        assert!(obey(&lying(), r#"{"seq": 1, "act": "resign"}"#).is_err());
    }

    #[test]
    fn a_guest_throws_a_roll_of_their_own_or_is_told_what_is_wrong_with_it() {
        let (asked, answer) = obey(&lying(), &roll("1D20 + 5", false)).unwrap();
        assert_eq!(asked.by, Some(Caller { name: "Ann".into(), dye: Dye::Teal }));
        assert_eq!((asked.set, answer), ("d20+5".parse().ok(), None));
        assert!(obey(&lying(), &roll("2d7", false)).unwrap_err().contains("character 3"));
        assert!(obey(&lying(), &roll("7", false)).unwrap_err().contains("no dice"));
        assert!(obey(&TrayView::default(), TAP).is_err(), "the table's dice are secret");
    }

    #[test]
    fn a_secret_throw_is_answered_to_its_socket() {
        let (asked, answer) = obey(&lying(), &roll("2d6r<6+1", true)).unwrap();
        assert!(asked.is_secret);
        assert_eq!(answer.unwrap()["secret"]["sums"][0]["total"], "13");
        assert!(obey(&lying(), &roll("25d6", true)).unwrap_err().contains("24"));
    }
}
