<!-- The look of screen.typ, for PowerPoint. Type sizes are in hundredths of a point. -->
<p:sldMaster {namespaces}>
  <p:txStyles>
    <p:titleStyle>
      <a:lvl1pPr algn="l">
        <a:buNone/>
        <a:defRPr sz="3000" b="1" lang="en-GB">
          <a:solidFill><a:schemeClr val="accent1"/></a:solidFill><a:latin typeface="+mj-lt"/>
        </a:defRPr>
      </a:lvl1pPr>
    </p:titleStyle>
    <p:bodyStyle>
      <a:lvl1pPr marL="0" indent="0">
        <a:spcBef><a:spcPct val="20000"/></a:spcBef><a:buNone/>
        <a:defRPr sz="2800" lang="en-GB">
          <a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mn-lt"/>
        </a:defRPr>
      </a:lvl1pPr>
      <a:lvl2pPr marL="457200" indent="-342900">
        <a:spcBef><a:spcPct val="20000"/></a:spcBef><a:buFont typeface="Arial"/><a:buChar char="•"/>
        <a:defRPr sz="2400" lang="en-GB">
          <a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mn-lt"/>
        </a:defRPr>
      </a:lvl2pPr>
    </p:bodyStyle>
    <p:otherStyle>
      <a:lvl1pPr>
        <a:defRPr sz="2400" lang="en-GB">
          <a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mn-lt"/>
        </a:defRPr>
      </a:lvl1pPr>
    </p:otherStyle>
  </p:txStyles>
</p:sldMaster>
