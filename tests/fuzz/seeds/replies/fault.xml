<?xml version="1.0"?><Response><Errors><Error><Code>RequestExpired</Code><Message>a &amp; b</Message></Error></Errors><RequestID>1</RequestID></Response>
