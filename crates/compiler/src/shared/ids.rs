//! Typed indices, and what is kept by them.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use gambol_format::Id;

/// One `V` for each [`Id<T>`], counted from 0.
#[derive(Debug)]
pub(crate) struct ById<T, V>(Vec<V>, std::marker::PhantomData<fn() -> T>);

impl<T, V> ById<T, V> {
    pub fn push(&mut self, value: V) -> Id<T> {
        self.0.push(value);
        Id::new(self.0.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The id that the next value gets.
    pub fn next_id(&self) -> Id<T> {
        Id::new(self.0.len())
    }

    pub fn get(&self, id: Id<T>) -> Option<&V> {
        self.0.get(id.index())
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id<T>> + use<T, V> {
        (0..self.0.len()).map(Id::new)
    }

    pub fn rows(&self) -> impl Iterator<Item = (Id<T>, &V)> {
        self.ids().zip(&self.0)
    }

    pub fn into_rows(self) -> impl Iterator<Item = (Id<T>, V)> {
        self.ids().zip(self.0)
    }
}

impl<T, V> Default for ById<T, V> {
    fn default() -> Self {
        Self(Vec::new(), std::marker::PhantomData)
    }
}

impl<T, V> FromIterator<V> for ById<T, V> {
    fn from_iter<I: IntoIterator<Item = V>>(values: I) -> Self {
        Self(values.into_iter().collect(), std::marker::PhantomData)
    }
}

impl<T, V> Index<Id<T>> for ById<T, V> {
    type Output = V;

    fn index(&self, id: Id<T>) -> &V {
        &self.0[id.index()]
    }
}

impl<T, V> IndexMut<Id<T>> for ById<T, V> {
    fn index_mut(&mut self, id: Id<T>) -> &mut V {
        &mut self.0[id.index()]
    }
}

/// Some states, ascending. It is cheap to copy and to hash, however many they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StateSet(Arc<[Id<gambol_format::State>]>);

impl FromIterator<Id<gambol_format::State>> for StateSet {
    fn from_iter<I: IntoIterator<Item = Id<gambol_format::State>>>(states: I) -> Self {
        Self(states.into_iter().collect())
    }
}

impl Deref for StateSet {
    type Target = [Id<gambol_format::State>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Hash for StateSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.len(), self.first(), self.last()).hash(hasher);
    }
}
