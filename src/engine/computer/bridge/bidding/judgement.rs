//! Every later call: adds the hand to what partner has shown, and looks for a suit and a level.

use super::{prelude::*, situation::points_for};

impl Situation {
    pub(super) fn continuations(&self, all: &mut Meanings) {
        if self.partner().kind == SignOff && self.is_undisturbed() && !self.is_forced() {
            return all.add(pass(say!("bid-pass-after-sign-off")));
        }
        self.slam_tries(all);
        if self.has_game() && !self.is_forced() {
            if self.our_contract().is_some_and(|ours| ours.bid == no_trump(3)) {
                for major in self.open_majors() {
                    all.add(self.with_fit(suit_bid(4, major), major, say!("bid-game")));
                }
            }
            all.add(pass(say!("bid-pass-game-reached")));
            return self.judged_games(all);
        }
        self.major_games(all);
        self.game_searches(all);
        self.other_games(all);
        self.invitations(all);
        self.competition(all);
        self.part_scores(all);
        let usual =
            if self.their_contract().is_some() { self.short_of_game() } else { self.ceiling() };
        all.add(
            pass(say!("bid-pass-nothing-more"))
                .usually_at_most(usual.max(self.own().shown.points[0])),
        );
        self.judged_games(all);
        self.judged_competition(all);
    }

    /// A bid in a suit of which the two hands have eight between them.
    pub(super) fn with_fit(&self, high: Bid, suit: Suit, text: Message) -> Case {
        bid(high, text).support(suit, self.support_for(suit))
    }

    /// With a stopper in each dangerous suit that partner has not stopped.
    pub(super) fn in_no_trump(&self, high: Bid, text: Message) -> Case {
        let fourth = match self.partner().kind {
            Artificial(FourthSuit(suit)) => Some(suit),
            _ => None,
        };
        let is_open = |&suit: &Suit| self.partner().shown.stoppers >> suit as u8 & 1 == 0;
        bid(high, text).stopping(self.their_suits().chain(fourth).filter(is_open))
    }

    /// The points that this hand needs for a game. Once game is forced, the lowest ones need none.
    fn needs_for_game(&self, game: Bid) -> u8 {
        let partner = self.partner();
        // An invitation is usually better than its least.
        let is_invited = partner.kind == Invitation && partner.shown.points[0] < 15;
        match self.is_game_forced() && points_for(game) <= 25 {
            true => 0,
            false => self.needs(game).saturating_sub(is_invited.into()),
        }
    }

    /// The most that a hand can have which is not worth game in no-trump.
    pub(super) fn short_of_game(&self) -> u8 {
        self.needs(no_trump(3)).saturating_sub(1)
    }

    /// How many points short of game a hand may be that invites it.
    fn invitation_width(&self) -> u8 {
        let [least, most] = self.partner().shown.points;
        match self.partner().kind {
            Invitation | Preempt(_) => 0,
            _ if self.partner().turns == 0 || self.is_game_forced() => 0,
            _ => (most - least).min(if least < 10 { 3 } else { 2 }),
        }
    }

    /// The most that a hand can have which neither bids game nor invites it.
    fn ceiling(&self) -> u8 {
        let has_room = self.cheapest(Strain::NoTrump).level <= 2;
        self.short_of_game().saturating_sub(if has_room { self.invitation_width() } else { 0 })
    }

    fn game(&self, case: Case, game: Bid) -> Case {
        let below_slam = self.needs(no_trump(6)).saturating_sub(1);
        case.at_least(self.needs_for_game(game)).usually_at_most(below_slam)
    }

    fn suit_game(&self, suit: Suit, all: &mut Meanings) {
        let game = self.game_in(suit);
        if game.level <= 5 {
            all.add(self.game(self.with_fit(game, suit, say!("bid-game")), game));
        }
    }

    pub(super) fn major_games(&self, all: &mut Meanings) {
        self.open_majors().for_each(|major| self.suit_game(major, all));
    }

    /// With the values for game, the bids that may yet find a fit in a major.
    fn game_searches(&self, all: &mut Meanings) {
        let (own, partner) = (self.own(), self.partner());
        let is_settled = self.agreed_suit().is_some_and(Suit::is_major);
        if is_settled || own.turns > 2 || partner.turns == 0 || self.our_contract().is_none() {
            return;
        }
        let needs = self.needs_for_game(no_trump(3));
        let mut search = |high: Bid, suit, length| {
            let case = bid(high, say!("bid-choice-of-games")).length(suit, length);
            if high.level <= 3 {
                all.add(case.at_least(needs).kind(GameForce));
            }
        };
        for major in self.open_majors().filter(|_| self.is_forced()) {
            let (shown, theirs) = (own.shown.least(major), partner.shown.least(major));
            let is_committed = self.is_game_forced() || needs <= own.shown.points[0];
            if is_committed && theirs == 4 && shown < 3 && partner.shown.most(major) > 4 {
                search(self.cheapest(major), major, 3);
            } else if is_committed && shown >= 4 && shown + 1 + partner.shown.most(major) >= FIT {
                search(self.cheapest(major), major, shown + 1);
            }
        }
        // A new suit that could be passed needs a jump.
        let forcing_bid = |suit: Suit| {
            let is_above = own.last_suit.is_some_and(|first| suit > first);
            let is_passable = partner.last_bid == Some(no_trump(1)) && !is_above;
            let level = self.cheapest(suit).level;
            self.jump(suit, u8::from(!self.is_game_forced() && (level == 1 || is_passable)))
        };
        for major in self.unbid_suits().filter(|suit| suit.is_major()) {
            let has_denied = own.turns == 0 || partner.shown.most(major) < 4;
            search(forcing_bid(major), major, 4 + u8::from(has_denied));
        }
        // A minor leaves partner room to show three cards in a major that has promised only four.
        let is_unshown = |&suit: &Suit| suit.is_major() && own.shown.least(suit) == 4;
        let major = own.last_suit.filter(is_unshown).filter(|_| own.turns == 1);
        for minor in self.unbid_suits().filter(|suit| !suit.is_major()) {
            let case = bid(forcing_bid(minor), say!("bid-choice-of-games")).kind(GameForce);
            if forcing_bid(minor).level <= 3 {
                let with_five = major.map(|major| case.length(major, 5).length(minor, 3));
                with_five.into_iter().for_each(|case| all.add(case.at_least(needs)));
                all.add(case.length(minor, 5).at_least(needs + 4));
            }
        }
    }

    fn other_games(&self, all: &mut Meanings) {
        let game = self.game_in(Strain::NoTrump);
        if game.level <= 3 {
            all.add(self.game(self.in_no_trump(game, say!("bid-game")), game));
        }
        self.open_suits().filter(|suit| !suit.is_major()).for_each(|it| self.suit_game(it, all));
        for major in self.open_majors().filter(|&major| self.game_in(major).level <= 4) {
            let long = bid(self.game_in(major), say!("bid-game")).length(major, 6);
            all.add(self.game(long, self.game_in(major)));
        }
        let is_stuck = game.level <= 3 && self.partner().turns > 0 && !self.is_game_forced();
        if let Some(cue) = self.cue_bid().filter(|cue| is_stuck && cue.level <= 3) {
            all.add(bid(cue, say!("bid-cue")).at_least(self.needs(game) + 1).artificial(Strong));
        }
    }

    fn invitations(&self, all: &mut Meanings) {
        let (width, text) = (self.invitation_width(), say!("bid-game-invitation"));
        let invite = |game: Bid, case: Case| {
            let [least, most] = [width, 1].map(|short| self.needs(game).saturating_sub(short));
            case.points(least, most).kind(Invitation)
        };
        if width == 0 {
            return;
        }
        // A bid that the auction has pushed us to invites nothing.
        let is_free = |high: Bid| {
            high > self.cheapest(high.strain)
                || (self.our_contract().is_some() && !self.is_forced())
        };
        let agreed =
            self.agreed_suit().filter(|&suit| suit.is_major() && is_free(suit_bid(3, suit)));
        for (trump, suit) in agreed.into_iter().cartesian_product(self.unbid_suits().rev()) {
            if self.cheapest(suit) < suit_bid(3, trump) && self.game_in(trump).level == 4 {
                let game_try = self.with_fit(self.cheapest(suit), trump, say!("bid-game-try"));
                all.add(invite(suit_bid(4, trump), game_try.length(suit, 4)).kind(Forcing));
            }
        }
        for major in self.open_majors() {
            let game = self.game_in(major);
            let below = suit_bid(game.level.clamp(2, 4) - 1, major);
            if is_free(below) {
                all.add(invite(game, self.with_fit(below, major, text)));
                all.add(invite(game, bid(below, text).length(major, 6)));
            }
        }
        if self.game_in(Strain::NoTrump).level != 3 {
            return;
        }
        all.add(invite(no_trump(3), self.in_no_trump(no_trump(2), text)));
        for minor in self.open_suits().filter(|&it| !it.is_major() && is_free(suit_bid(3, it))) {
            all.add(invite(no_trump(3), self.with_fit(suit_bid(3, minor), minor, text)));
        }
    }

    /// Corrects the contract, or answers a forcing bid with a minimum.
    fn part_scores(&self, all: &mut Meanings) {
        let Some(ours) = self.our_contract().map(|ours| ours.bid) else { return };
        let (own, partner, is_forced) =
            (&self.own().shown, &self.partner().shown, self.is_forced());
        let limited = |case: Case, least| case.at_least(least).usually_at_most(self.ceiling());
        let standing = ours.strain.trump().filter(|_| !is_forced);
        let highest = if is_forced { 4 } else { 3 };
        for suit in self.open_suits().filter(|&suit| partner.least(suit) >= 3) {
            let cheapest = self.cheapest(suit);
            let raise = self.with_fit(cheapest, suit, say!("bid-support"));
            if standing == Some(suit) {
                // A raise keeps the auction open while partner may have enough for game.
                let least = points_for(suit_bid(4, suit)).saturating_sub(partner.points[1]);
                if cheapest.level == 2 && self.agreed_suit().is_none() {
                    all.add(limited(raise, least.max(7)));
                }
                all.add(
                    limited(pass(say!("bid-pass-content")), 0).length(suit, self.support_for(suit)),
                );
            } else if cheapest.level <= highest
                && (suit.is_major() || is_forced || cheapest.level <= 2)
            {
                all.add(limited(raise, 0));
            }
        }
        for suit in self.open_suits().filter(|&suit| standing != Some(suit)) {
            let cheapest = self.cheapest(suit);
            if cheapest.level == 1 && own.least(suit) < 4 {
                let second = bid(cheapest, say!("bid-second-suit")).length(suit, 4);
                all.add(limited(second, 6).kind(Forcing));
            } else if cheapest.level < highest && own.least(suit) < 6 {
                all.add(limited(bid(cheapest, say!("bid-long-suit")).length(suit, 6), 0));
            }
        }
        // Partner offered two suits, and the first is the longer.
        let is_first = |&suit: &Suit| partner.least(suit) >= 5 && ours.strain != suit.into();
        for (first, second) in
            self.open_suits().filter(is_first).cartesian_product(ours.strain.trump())
        {
            let (cheapest, text) = (self.cheapest(first), say!("bid-preference"));
            if cheapest.level == ours.level && partner.least(second) >= 3 {
                all.add(limited(bid(cheapest, text).length(first, 2).at_most(second, 3), 0));
            }
        }
        let least = if self.partner().turns > 0 { 6 } else { self.needs(no_trump(1)) };
        all.add(limited(self.in_no_trump(no_trump(1), say!("bid-no-fit")), least));
        if ours == no_trump(1) && all.is_open(Call::Redouble) {
            for suit in self.open_suits() {
                let escape = bid(self.cheapest(suit), say!("bid-to-play")).kind(SignOff);
                all.add(escape.length(suit, 5).points(0, 6));
            }
        }
    }

    /// For a hand that must bid and has nothing to say. The last of them fits any.
    pub(super) fn last_resorts(&self, all: &mut Meanings) {
        let stuck = |strain: Strain| bid(self.cheapest(strain), say!("bid-nothing-better"));
        let (own, partner) = (&self.own().shown, &self.partner().shown);
        let together = |suit| own.least(suit) + partner.least(suit);
        let no_trump = self.cheapest(Strain::NoTrump);
        let low = |suit: &Suit| self.cheapest(*suit) < no_trump.max(suit_bid(3, Clubs));
        if self.agreed_suit().is_none() {
            for suit in self.open_suits().rev().filter(low).filter(|&suit| own.least(suit) >= 4) {
                all.add_last_resort(stuck(suit.into()).length(suit, 5));
            }
            if no_trump.level <= 3 {
                all.add_last_resort(self.in_no_trump(no_trump, say!("bid-nothing-better")));
            }
            for suit in self.open_suits().filter(|&suit| partner.least(suit) >= 4) {
                let length = (FIT - 1).saturating_sub(partner.least(suit));
                all.add_last_resort(stuck(suit.into()).length(suit, length));
            }
        }
        let suits = self.open_suits().sorted_by_key(|&suit| std::cmp::Reverse(together(suit)));
        let flat = (self.agreed_suit().is_none() && no_trump.level <= 3).then_some(Strain::NoTrump);
        let strains = flat.into_iter().chain(suits.map(Strain::from)).chain([Strain::NoTrump]);
        let is_free = |&high: &Bid| {
            all.is_open(Call::Bid(high))
                && !all.kind(Call::Bid(high)).is_some_and(Kind::is_artificial)
        };
        let mut bids = strains.map(|strain| self.cheapest(strain)).chain(Bid::all());
        if let Some(last) = bids.find(is_free) {
            all.add_last_resort(bid(last, say!("bid-nothing-better")));
        }
    }

    /// The games and slams that a simulation may find to be worth more than their points.
    pub(super) fn judged_games(&self, all: &mut Meanings) {
        for strain in self.open_suits().map(Strain::from).chain([Strain::NoTrump]) {
            let (game, slam) = (self.game_in(strain), Bid { level: 6, strain });
            let highest_game = if strain == Strain::NoTrump { 3 } else { 5 };
            let games = (game.level <= highest_game).then_some((game, say!("bid-game"), Natural));
            for (high, text, kind) in
                games.into_iter().chain([(slam, say!("bid-small-slam"), SignOff)])
            {
                let case = match strain.trump() {
                    Some(suit) => bid(high, text)
                        .support(suit, self.support_for(suit).saturating_sub(1).max(2)),
                    None => bid(high, text),
                };
                all.add(
                    case.at_least(self.needs(high).saturating_sub(if high == slam {
                        2
                    } else {
                        3
                    }))
                    .kind(kind)
                    .judged(),
                );
            }
        }
    }
}
