//! One short name for each move of discs 0 to 63: source rod, disc, target rod.
//!
//! `A0B` stands for `Move<A, U0, B>`. rustc pays for each name that it prints, so a label is both
//! easier to read and quicker to print than the type behind it.
//!
//! ```
//! use typed_hanoi::labels::{A0B, Label};
//! use typed_hanoi::typenum::{U0, assert_type_eq};
//! use typed_hanoi::{A, B, Move};
//!
//! assert_type_eq!(<A0B as Label>::Move, Move<A, U0, B>);
//! ```

use crate::puzzle::moves::Move;
use crate::puzzle::rod::{A, B, C};

/// From a label to its move.
///
/// ```
/// use typed_hanoi::Reflect;
/// use typed_hanoi::labels::{C12A, Label};
///
/// assert_eq!(<C12A as Label>::Move::VALUE.disc, 12);
/// ```
pub trait Label {
    /// The [`Move`] that the label stands for.
    type Move;
}

/// From a move to its label.
///
/// ```
/// use typed_hanoi::labels::{B7C, HasLabel};
/// use typed_hanoi::typenum::{U7, assert_type_eq};
/// use typed_hanoi::{B, C, Move};
///
/// assert_type_eq!(<Move<B, U7, C> as HasLabel>::Label, B7C);
/// ```
#[diagnostic::on_unimplemented(
    message = "this move has no label",
    note = "labels name discs 0 to 63; the raw form prints any size"
)]
pub trait HasLabel {
    /// The label of the move.
    type Label;
}

// rustc quotes the `struct` line when a label is misspelt, so its comment is part of that error.
macro_rules! label {
    ($label:ident $lower:ident = $source:ident $disc:ident $target:ident) => {
        #[doc = concat!("`Move<", stringify!($source, $disc, $target), ">`")]
        pub struct $label; // A label is a rod (A, B or C), a disc (0 to 63), and another rod.

        #[doc(hidden)]
        #[allow(non_camel_case_types)]
        pub type $lower = $label;

        #[doc(hidden)]
        impl Label for $label {
            type Move = Move<$source, typenum::$disc, $target>;
        }

        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl HasLabel for Move<$source, typenum::$disc, $target> {
            type Label = $label;
        }
    };
}

macro_rules! labels {
    ($($disc:ident: $ab:tt $ab_:tt, $ac:tt $ac_:tt, $ba:tt $ba_:tt,
                    $bc:tt $bc_:tt, $ca:tt $ca_:tt, $cb:tt $cb_:tt;)*) => {$(
        label!($ab $ab_ = A $disc B);
        label!($ac $ac_ = A $disc C);
        label!($ba $ba_ = B $disc A);
        label!($bc $bc_ = B $disc C);
        label!($ca $ca_ = C $disc A);
        label!($cb $cb_ = C $disc B);
    )*};
}

// `macro_rules!` cannot make a name, so each is spelt out, with the lower case that users may type.
labels! {
    U0: A0B a0b, A0C a0c, B0A b0a, B0C b0c, C0A c0a, C0B c0b;
    U1: A1B a1b, A1C a1c, B1A b1a, B1C b1c, C1A c1a, C1B c1b;
    U2: A2B a2b, A2C a2c, B2A b2a, B2C b2c, C2A c2a, C2B c2b;
    U3: A3B a3b, A3C a3c, B3A b3a, B3C b3c, C3A c3a, C3B c3b;
    U4: A4B a4b, A4C a4c, B4A b4a, B4C b4c, C4A c4a, C4B c4b;
    U5: A5B a5b, A5C a5c, B5A b5a, B5C b5c, C5A c5a, C5B c5b;
    U6: A6B a6b, A6C a6c, B6A b6a, B6C b6c, C6A c6a, C6B c6b;
    U7: A7B a7b, A7C a7c, B7A b7a, B7C b7c, C7A c7a, C7B c7b;
    U8: A8B a8b, A8C a8c, B8A b8a, B8C b8c, C8A c8a, C8B c8b;
    U9: A9B a9b, A9C a9c, B9A b9a, B9C b9c, C9A c9a, C9B c9b;
    U10: A10B a10b, A10C a10c, B10A b10a, B10C b10c, C10A c10a, C10B c10b;
    U11: A11B a11b, A11C a11c, B11A b11a, B11C b11c, C11A c11a, C11B c11b;
    U12: A12B a12b, A12C a12c, B12A b12a, B12C b12c, C12A c12a, C12B c12b;
    U13: A13B a13b, A13C a13c, B13A b13a, B13C b13c, C13A c13a, C13B c13b;
    U14: A14B a14b, A14C a14c, B14A b14a, B14C b14c, C14A c14a, C14B c14b;
    U15: A15B a15b, A15C a15c, B15A b15a, B15C b15c, C15A c15a, C15B c15b;
    U16: A16B a16b, A16C a16c, B16A b16a, B16C b16c, C16A c16a, C16B c16b;
    U17: A17B a17b, A17C a17c, B17A b17a, B17C b17c, C17A c17a, C17B c17b;
    U18: A18B a18b, A18C a18c, B18A b18a, B18C b18c, C18A c18a, C18B c18b;
    U19: A19B a19b, A19C a19c, B19A b19a, B19C b19c, C19A c19a, C19B c19b;
    U20: A20B a20b, A20C a20c, B20A b20a, B20C b20c, C20A c20a, C20B c20b;
    U21: A21B a21b, A21C a21c, B21A b21a, B21C b21c, C21A c21a, C21B c21b;
    U22: A22B a22b, A22C a22c, B22A b22a, B22C b22c, C22A c22a, C22B c22b;
    U23: A23B a23b, A23C a23c, B23A b23a, B23C b23c, C23A c23a, C23B c23b;
    U24: A24B a24b, A24C a24c, B24A b24a, B24C b24c, C24A c24a, C24B c24b;
    U25: A25B a25b, A25C a25c, B25A b25a, B25C b25c, C25A c25a, C25B c25b;
    U26: A26B a26b, A26C a26c, B26A b26a, B26C b26c, C26A c26a, C26B c26b;
    U27: A27B a27b, A27C a27c, B27A b27a, B27C b27c, C27A c27a, C27B c27b;
    U28: A28B a28b, A28C a28c, B28A b28a, B28C b28c, C28A c28a, C28B c28b;
    U29: A29B a29b, A29C a29c, B29A b29a, B29C b29c, C29A c29a, C29B c29b;
    U30: A30B a30b, A30C a30c, B30A b30a, B30C b30c, C30A c30a, C30B c30b;
    U31: A31B a31b, A31C a31c, B31A b31a, B31C b31c, C31A c31a, C31B c31b;
    U32: A32B a32b, A32C a32c, B32A b32a, B32C b32c, C32A c32a, C32B c32b;
    U33: A33B a33b, A33C a33c, B33A b33a, B33C b33c, C33A c33a, C33B c33b;
    U34: A34B a34b, A34C a34c, B34A b34a, B34C b34c, C34A c34a, C34B c34b;
    U35: A35B a35b, A35C a35c, B35A b35a, B35C b35c, C35A c35a, C35B c35b;
    U36: A36B a36b, A36C a36c, B36A b36a, B36C b36c, C36A c36a, C36B c36b;
    U37: A37B a37b, A37C a37c, B37A b37a, B37C b37c, C37A c37a, C37B c37b;
    U38: A38B a38b, A38C a38c, B38A b38a, B38C b38c, C38A c38a, C38B c38b;
    U39: A39B a39b, A39C a39c, B39A b39a, B39C b39c, C39A c39a, C39B c39b;
    U40: A40B a40b, A40C a40c, B40A b40a, B40C b40c, C40A c40a, C40B c40b;
    U41: A41B a41b, A41C a41c, B41A b41a, B41C b41c, C41A c41a, C41B c41b;
    U42: A42B a42b, A42C a42c, B42A b42a, B42C b42c, C42A c42a, C42B c42b;
    U43: A43B a43b, A43C a43c, B43A b43a, B43C b43c, C43A c43a, C43B c43b;
    U44: A44B a44b, A44C a44c, B44A b44a, B44C b44c, C44A c44a, C44B c44b;
    U45: A45B a45b, A45C a45c, B45A b45a, B45C b45c, C45A c45a, C45B c45b;
    U46: A46B a46b, A46C a46c, B46A b46a, B46C b46c, C46A c46a, C46B c46b;
    U47: A47B a47b, A47C a47c, B47A b47a, B47C b47c, C47A c47a, C47B c47b;
    U48: A48B a48b, A48C a48c, B48A b48a, B48C b48c, C48A c48a, C48B c48b;
    U49: A49B a49b, A49C a49c, B49A b49a, B49C b49c, C49A c49a, C49B c49b;
    U50: A50B a50b, A50C a50c, B50A b50a, B50C b50c, C50A c50a, C50B c50b;
    U51: A51B a51b, A51C a51c, B51A b51a, B51C b51c, C51A c51a, C51B c51b;
    U52: A52B a52b, A52C a52c, B52A b52a, B52C b52c, C52A c52a, C52B c52b;
    U53: A53B a53b, A53C a53c, B53A b53a, B53C b53c, C53A c53a, C53B c53b;
    U54: A54B a54b, A54C a54c, B54A b54a, B54C b54c, C54A c54a, C54B c54b;
    U55: A55B a55b, A55C a55c, B55A b55a, B55C b55c, C55A c55a, C55B c55b;
    U56: A56B a56b, A56C a56c, B56A b56a, B56C b56c, C56A c56a, C56B c56b;
    U57: A57B a57b, A57C a57c, B57A b57a, B57C b57c, C57A c57a, C57B c57b;
    U58: A58B a58b, A58C a58c, B58A b58a, B58C b58c, C58A c58a, C58B c58b;
    U59: A59B a59b, A59C a59c, B59A b59a, B59C b59c, C59A c59a, C59B c59b;
    U60: A60B a60b, A60C a60c, B60A b60a, B60C b60c, C60A c60a, C60B c60b;
    U61: A61B a61b, A61C a61c, B61A b61a, B61C b61c, C61A c61a, C61B c61b;
    U62: A62B a62b, A62C a62c, B62A b62a, B62C b62c, C62A c62a, C62B c62b;
    U63: A63B a63b, A63C a63c, B63A b63a, B63C b63c, C63A c63a, C63B c63b;
}
