"""`docqa bench`: times a chat endpoint, fits its latency, and shows what each technique saves."""
