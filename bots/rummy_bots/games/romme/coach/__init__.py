"""The Rommé expert as a teacher."""
