use serde::{Deserialize, Serialize};

use super::{Bets, Candy, Gain, PayTable, Roll, SeatId, Wager};

/// A finished round. Nothing changes it after the lift, whoever joins or leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    pub roll: Roll,
    pub pays: PayTable,
    pub dealer: SeatId,
    /// Every seat that bet.
    pub bets: Vec<(SeatId, Bets)>,
    /// What the bag paid because the dealer could not.
    pub shortfall: Candy,
}

impl RoundRecord {
    /// Every settled bet, with its owner.
    pub fn wagers(&self) -> impl Iterator<Item = (SeatId, Wager)> {
        self.bets.iter().flat_map(|&(seat, bets)| bets.settle(self.roll, self.pays).map(move |wager| (seat, wager)))
    }

    pub fn wagers_of(&self, seat: SeatId) -> impl Iterator<Item = Wager> {
        let bets = self.bets.iter().find(|(owner, _)| *owner == seat).map(|&(_, bets)| bets);
        bets.unwrap_or_default().settle(self.roll, self.pays)
    }

    /// All the candy that was bet.
    pub fn staked(&self) -> Candy {
        self.bets.iter().map(|(_, bets)| bets.total()).sum()
    }

    /// What the dealer took from losing squares.
    pub fn collected(&self) -> Candy {
        self.wagers().map(|(_, wager)| wager.loss()).sum()
    }

    /// What the winners received, from the dealer and the bag together.
    pub fn paid(&self) -> Candy {
        self.wagers().map(|(_, wager)| wager.winnings()).sum()
    }

    /// The change in `seat`'s candy, whether it bet or dealt.
    pub fn gain_of(&self, seat: SeatId) -> Gain {
        if seat == self.dealer {
            (self.collected() + self.shortfall).cast_signed() - self.paid().cast_signed()
        } else {
            self.wagers_of(seat).map(|wager| wager.gain).sum()
        }
    }
}
